module
public import Parsewright.Regex
public import Parsewright.Span
import Parsewright.Numbers

/-! The lexer: a DFA over classes of characters, and a stack of modes. -/

public section
namespace Lexer
open Runtime

/-- A search tree from code points to classes. -/
inductive Classes where
  | leaf (number : Nat)
  | split (bound : Nat) (below others : Classes)

/-- State 0 is dead. -/
structure Dfa where
  classes : Classes
  /-- By mode. -/
  starts : Array Nat
  winners : Array (Option Nat)
  /-- By state and class. -/
  targets : Array (Array Nat)

private def Classes.of (cells : Array (Nat × Nat)) (first count : Nat) : Classes :=
  if count ≤ 1 then .leaf (cells.getD first (0, 0)).2
  else .split (cells.getD (first + count / 2) (0, 0)).1 (of cells first (count / 2))
    (of cells (first + count / 2) (count - count / 2))

/--
`cells` has a line for each run of code points: its first, and its class. `states` has a line for each state: 0 or one
more than the rule that wins there, then its targets.
-/
def Dfa.read (starts : Array Nat) (cells states : String) : Dfa :=
  let cells := (numberRows cells).flatMap fun row => (pairs row).toArray
  let states := numberRows states
  { starts
    classes := .of cells 0 cells.size
    winners := states.map fun | (rule + 1) :: _ => some rule | _ => none
    targets := states.map (·.tail.toArray) }

/--
`sets` has a line of ranges for each set. `regexes` has a line for each: the number of its constructor, then its set or
the earlier lines that are its parts. `modes` has a line of pairs for each mode: a rule and the line of its regex.
-/
def Patterns.read (sets regexes modes : String) : Patterns :=
  let regexes := (numberRows regexes).foldl (init := #[]) fun (earlier : Array Regex) row =>
    let part := (earlier.getD · .never)
    earlier.push <| match row with
      | [1] => .empty
      | [2, set] => .oneOf set
      | [3, first, second] => .sequence (part first) (part second)
      | [4, one, other] => .choice (part one) (part other)
      | [5, repeated] => .star (part repeated)
      | _ => .never
  { sets := (numberRows sets).map pairs
    modes := (numberRows modes).map fun row => (pairs row).map fun (rule, line) => (rule, regexes.getD line .never) }

@[expose] section

def Classes.find (point : Nat) : Classes → Nat
  | .leaf number => number
  | .split bound below others => if point < bound then below.find point else others.find point

def Dfa.target (dfa : Dfa) (state number : Nat) : Nat := (dfa.targets.getD state #[]).getD number 0

def Dfa.winner (dfa : Dfa) (state : Nat) : Option Nat := dfa.winners.getD state none

/-- `best` is the last rule that won within the `length` characters before the input, and the length of its match. -/
def Dfa.scanFrom (dfa : Dfa) (state length : Nat) (best : Option (Nat × Nat)) : List Char → Option (Nat × Nat)
  | [] => best
  | character :: rest =>
    let target := dfa.target state (dfa.classes.find character.toNat)
    if target = 0 then best
    else dfa.scanFrom target (length + 1) (((dfa.winner target).map (·, length + 1)).or best) rest

/-- The rule that wins at the start of the input, and the length of its match. -/
def Dfa.scan (dfa : Dfa) (mode : Nat) (input : List Char) : Option (Nat × Nat) :=
  dfa.scanFrom (dfa.starts.getD mode 0) 0 none input

inductive Effect (Token : Type) where
  | token (make : String → Token)
  | skip
  | fail

inductive ModeChange where
  | enter (mode : Nat)
  | leave
  | switch (mode : Nat)

/-- The current mode, and those that it was entered from. -/
abbrev Modes := Nat × List Nat

def ModeChange.apply : Modes → ModeChange → Option Modes
  | (current, outer), .enter mode => some (mode, current :: outer)
  | (_, outer), .switch mode => some (mode, outer)
  | (_, last :: outer), .leave => some (last, outer)
  | (_, []), .leave => none

structure Rule (Token : Type) where
  effect : Effect Token
  changes : List ModeChange := []

structure Specification (Token : Type) where
  patterns : Patterns
  rules : Array (Rule Token)
  /-- The modes in which the input must not end. -/
  unfinished : List Nat
  eof : Token

variable {Token : Type}

/-- The token that a match at a byte offset gives, if any, and the modes and the offset after it. -/
def Specification.perform (lexer : Specification Token) (rule : Nat) (modes : Modes) (offset : Nat)
    (matched : List Char) : Option (Option (Positioned Token) × Modes × Nat) := do
  let rule ← lexer.rules[rule]?
  let modes ← rule.changes.foldlM ModeChange.apply modes
  let text := String.ofList matched
  let after := offset + text.utf8ByteSize
  match rule.effect with
  | .token make => some (some ⟨make text, ⟨⟨offset⟩, ⟨after⟩⟩⟩, modes, after)
  | .skip => some (none, modes, after)
  | .fail => none

/-- The input, cut into one winning match after another, gives these tokens and then the end token. -/
inductive Specification.Cuts (lexer : Specification Token) :
    Modes → Nat → List Char → List (Positioned Token) → Prop where
  | done {modes offset} : modes.1 ∉ lexer.unfinished → lexer.Cuts modes offset [] [⟨lexer.eof, .point ⟨offset⟩⟩]
  | next {modes offset input rule length token modesAfter offsetAfter tokens} :
      lexer.patterns.Wins modes.1 input rule length →
      lexer.perform rule modes offset (input.take length) = some (token, modesAfter, offsetAfter) →
      lexer.Cuts modesAfter offsetAfter (input.drop length) tokens →
      lexer.Cuts modes offset input (token.toList ++ tokens)

def Specification.Lexes (lexer : Specification Token) (text : String) (tokens : List (Positioned Token)) : Prop :=
  lexer.Cuts (0, []) 0 text.toList tokens

structure LexError where
  /-- Where the failed token starts, in characters from 0. -/
  pos : Nat
  /-- Absent at the end of the input. -/
  char : Option Char
  deriving Repr, BEq, DecidableEq

/-- An error is the input that is left. `fuel` is at least the input's length, and `found` is backwards. -/
def tokenizeFrom (lexer : Specification Token) (dfa : Dfa) (modes : Modes) (offset : Nat)
    (found : List (Positioned Token)) : (fuel : Nat) → List Char → Except (List Char) (List (Positioned Token))
  | _, [] =>
    if modes.1 ∈ lexer.unfinished then .error [] else .ok (⟨lexer.eof, .point ⟨offset⟩⟩ :: found).reverse
  | 0, input => .error input
  | fuel + 1, input =>
    match dfa.scan modes.1 input with
    | none => .error input
    | some (rule, length) =>
      match lexer.perform rule modes offset (input.take length) with
      | none => .error input
      | some (token, modes, offset) =>
        tokenizeFrom lexer dfa modes offset (token.toList ++ found) fuel (input.drop length)

def tokenize (lexer : Specification Token) (dfa : Dfa) (text : String) : Except LexError (List (Positioned Token)) :=
  (tokenizeFrom lexer dfa (0, []) 0 [] text.toList.length text.toList).mapError fun rest =>
    ⟨text.toList.length - rest.length, rest.head?⟩

end

/--
A line for each rule: 0 to skip, 1 to fail, or 2 more than the number that `make` is given; then a pair for each change
of mode, the first being 0 to switch, 1 to enter and 2 to leave.
-/
def Rule.read {Token : Type} (make : Nat → String → Token) (text : String) : Array (Rule Token) :=
  (numberRows text).map fun row => {
    effect := match row.headD 1 with | 0 => .skip | 1 => .fail | number + 2 => .token (make number)
    changes := (pairs row.tail).map fun | (0, mode) => .switch mode | (1, mode) => .enter mode | _ => .leave }

end Lexer
