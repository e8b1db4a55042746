module

/-! What the lexer's theorems speak of: regular expressions, and the longest, then earliest, match. -/

@[expose] public section
namespace Lexer

/-- Ranges of code points, each with its first and its last. -/
abbrev CharSet := List (Nat × Nat)

def CharSet.has (set : CharSet) (point : Nat) : Bool := set.any fun range => range.1 ≤ point && point ≤ range.2

inductive Regex where
  | never
  | empty
  /-- One character of the set with this number. -/
  | oneOf (set : Nat)
  | sequence (first second : Regex)
  | choice (one other : Regex)
  | star (part : Regex)
  deriving DecidableEq, Repr, Inhabited

inductive Matches (sets : Array CharSet) : Regex → List Char → Prop where
  | empty : Matches sets .empty []
  | oneOf {set character} : (sets.getD set []).has character.toNat → Matches sets (.oneOf set) [character]
  | sequence {first second head tail} :
      Matches sets first head → Matches sets second tail → Matches sets (.sequence first second) (head ++ tail)
  | one {one other text} : Matches sets one text → Matches sets (.choice one other) text
  | other {one other text} : Matches sets other text → Matches sets (.choice one other) text
  | zero {part} : Matches sets (.star part) []
  | more {part head tail} :
      Matches sets part head → Matches sets (.star part) tail → Matches sets (.star part) (head ++ tail)

structure Patterns where
  sets : Array CharSet
  /-- For each mode, the number and the pattern of each of its rules. -/
  modes : Array (List (Nat × Regex))

/-- The rule of the mode matches the first `length` characters, which are at least one. -/
def Patterns.Match (patterns : Patterns) (mode : Nat) (input : List Char) (rule length : Nat) : Prop :=
  0 < length ∧ length ≤ input.length ∧
    ∃ regex, (rule, regex) ∈ patterns.modes.getD mode [] ∧ Matches patterns.sets regex (input.take length)

/-- No match is longer, and none as long is of an earlier rule. -/
def Patterns.Wins (patterns : Patterns) (mode : Nat) (input : List Char) (rule length : Nat) : Prop :=
  patterns.Match mode input rule length ∧ ∀ rival rivalLength, patterns.Match mode input rival rivalLength →
    rivalLength < length ∨ rivalLength = length ∧ rule ≤ rival

end Lexer
