module
public import Parsewright.Grammar

/-! The LR parser. It trusts no table: what does not fit ends in `internal`. -/

public section
namespace Runtime.Exec

inductive Move where
  | error
  | shift (target : Nat)
  /-- Reducing `S' → start eof` accepts. -/
  | reduce (production : Nat)
  deriving DecidableEq, Inhabited

structure Row where
  /-- By terminal. -/
  moves : Array Move := #[]
  /-- For the terminals past the end of `moves`. -/
  otherwise : Move := .error
  /-- By nonterminal. -/
  gotos : Array (Option Nat) := #[]

structure Tables where
  rows : Array Row

/--
Each text has a line of pairs for each state: a terminal and its target; a production and its lookaheads, as a bit mask
or 0 for any; a nonterminal and its target.
-/
def Tables.read (terminalCount nonterminalCount : Nat) (shifts reductions gotos : String) : Tables :=
  ⟨((numberRows shifts).zip ((numberRows reductions).zip (numberRows gotos))).map fun (shifts, reductions, gotos) =>
    Id.run do
      let gotos := (pairs gotos).foldl (init := .replicate (if gotos.isEmpty then 0 else nonterminalCount) none)
        fun row (symbol, target) => row.setIfInBounds symbol (some target)
      if let [production, 0] := reductions then return { otherwise := .reduce production, gotos }
      let mut moves := Array.replicate terminalCount Move.error
      for (production, lookaheads) in pairs reductions do
        for terminal in [:terminalCount] do
          if lookaheads.testBit terminal then moves := moves.setIfInBounds terminal (.reduce production)
      for (terminal, target) in pairs shifts do
        moves := moves.setIfInBounds terminal (.shift target)
      return { moves, gotos }⟩

@[expose] section

def Tables.row (tables : Tables) (state : Nat) : Row := tables.rows.getD state {}

def Row.move (row : Row) (terminal : Nat) : Move := row.moves.getD terminal row.otherwise

def Row.goto (row : Row) (nonterminal : Nat) : Option Nat := row.gotos.getD nonterminal none

inductive Stack (Family : Symbol → Type) where
  | bottom
  | push (state : Nat) (symbol : Symbol) (value : Family symbol) (below : Stack Family)

variable {Token : Type} {Value Family : Symbol → Type} {α β : Type}

def Stack.state : Stack Family → Nat
  | .bottom => 0
  | .push state .. => state

/-- Takes off these symbols, the last of which is on top. -/
def Stack.pop (stack : Stack Family) : (symbols : List Symbol) → Option (Each Family symbols × Stack Family)
  | [] => some ((), stack)
  | wanted :: rest =>
    match stack.pop rest with
    | some (others, .push _ symbol value below) =>
      if h : symbol = wanted then some ((h ▸ value, others), below) else none
    | _ => none

inductive Outcome (α : Type) where
  | ok (value : α)
  /-- `unread` counts the tokens left in the list, the offending one too. -/
  | reject (state terminal unread : Nat)
  | timeout
  | internal (message : String)

def Outcome.map (function : α → β) : Outcome α → Outcome β
  | .ok value => .ok (function value)
  | .reject state terminal unread => .reject state terminal unread
  | .timeout => .timeout
  | .internal message => .internal message

def Outcome.value? : Outcome α → Option α
  | .ok value => some value
  | _ => none

inductive Step (Token : Type) (Family : Symbol → Type) (α : Type) where
  | next (stack : Stack Family) (input : List (Positioned Token))
  | stop (outcome : Outcome α)

def peek (language : Language Token Value) (input : List (Positioned Token)) : Positioned Token :=
  input.headD (.dummy language.eof)

variable {language : Language Token Value}

def reduce (tables : Tables) (builder : Builder language Family) (rule : Fin language.rules.size)
    (stack : Stack Family) : Option (Stack Family) :=
  match stack.pop (language.rule rule).right with
  | none => none
  | some (children, below) =>
    match (tables.row below.state).goto (language.rule rule).left with
    | none => none
    | some target => some (.push target _ (builder.node rule children) below)

def accept (language : Language Token Value) (stack : Stack Family) :
    Outcome (Family (.nonterminal language.start)) :=
  match stack.pop [.nonterminal language.start, .terminal (language.kind (.dummy language.eof))] with
  | some ((value, _), .bottom) => .ok value
  | _ => .internal "the tables accept what is no sentence"

def step (tables : Tables) (builder : Builder language Family) (stack : Stack Family)
    (input : List (Positioned Token)) : Step Token Family (Family (.nonterminal language.start)) :=
  match (tables.row stack.state).move (language.kind (peek language input)) with
  | .error => .stop (.reject stack.state (language.kind (peek language input)) input.length)
  | .shift target => .next (.push target _ (builder.leaf (peek language input)) stack) input.tail
  | .reduce rule =>
    if h : rule < language.rules.size then
      match reduce tables builder ⟨rule, h⟩ stack with
      | some stack => .next stack input
      | none => .stop (.internal "the tables reduce what is not on the stack")
    else .stop (accept language stack)

def loop (tables : Tables) (builder : Builder language Family) :
    (steps : Nat) → Stack Family → List (Positioned Token) → Outcome (Family (.nonterminal language.start))
  | 0, _, _ => .timeout
  | steps + 1, stack, input =>
    match step tables builder stack input with
    | .next stack input => loop tables builder steps stack input
    | .stop outcome => outcome

inductive Result (α : Type) where
  | ok (value : α)
  | reject (state terminal : Nat)
  | timeout
  | err (message : String)
  deriving Repr, BEq

def Result.ErrFree : Result α → Prop
  | .err _ => False
  | _ => True

structure ParseError where
  state : Nat
  lookahead : Nat
  /-- Of the token, from 0. -/
  position : Nat
  expected : List Nat
  deriving Repr, BEq

inductive Diagnostic (α : Type) where
  | ok (value : α)
  | error (error : ParseError)
  | timeout
  | internal (message : String)
  deriving Repr, BEq

def Diagnostic.toResult : Diagnostic α → Result α
  | .ok value => .ok value
  | .error fault => .reject fault.state fault.lookahead
  | .timeout => .timeout
  | .internal message => .err message

variable (language) (tables : Tables) (input : List (Positioned Token)) (logNSteps : Nat)

def execute : Outcome (Span × Value (.nonterminal language.start)) :=
  (loop tables language.evaluator (2 ^ logNSteps) .bottom input).map fun (span, value) => (span.getD .dummy, value)

def parse : Option (Value (.nonterminal language.start)) :=
  (execute language tables input logNSteps).value?.map (·.2)

def run : Result (Span × Value (.nonterminal language.start)) :=
  match execute language tables input logNSteps with
  | .ok value => .ok value
  | .reject state terminal _ => .reject state terminal
  | .timeout => .timeout
  | .internal message => .err message

def diagnose : Diagnostic (Span × Value (.nonterminal language.start)) :=
  match execute language tables input logNSteps with
  | .ok value => .ok value
  | .reject state lookahead unread => .error {
      state, lookahead
      position := input.length - unread
      expected := (List.range language.terminalCount).filter ((tables.row state).move · != .error) }
  | .timeout => .timeout
  | .internal message => .internal message

end

/-- The span of the offending token, if the list holds it. -/
def Diagnostic.span (input : List (Positioned Token)) : Diagnostic α → Option Span
  | .error fault => input[fault.position]?.map (·.span)
  | _ => none

def ParseError.text (fault : ParseError) (name : Nat → String) : String :=
  s!"unexpected {name fault.lookahead}; expected one of: {", ".intercalate (fault.expected.map name)}"

/-- Absent only on success. The place is a line and a column if `source` is given, and otherwise a token's index. -/
def Diagnostic.message (name : Nat → String) (input : List (Positioned Token)) (source : String)
    (messages : Nat → Option String) : Diagnostic α → Option String
  | .ok _ => none
  | .timeout => some "the parser ran out of fuel"
  | .internal message => some message
  | .error fault =>
    let place := match input[fault.position]?, source.isEmpty with
      | some token, false => let (line, column) := token.span.lineCol source; s!"{line}:{column}"
      | _, _ => s!"token {fault.position}"
    some ((messages fault.state).getD s!"{place}: {fault.text name} (in parser state {fault.state})")

end Runtime.Exec
