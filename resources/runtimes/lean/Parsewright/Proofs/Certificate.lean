module
public import Parsewright.Driver

/-!
What the generator claims about its automaton, and the two checks of it, after Jourdan, Pottier and Leroy's "Validating
LR(1) Parsers". Unlike theirs, the safety check needs only the items. Sets of terminals are bit masks.
-/

public section
namespace Runtime.Exec

structure Item where
  production : Nat
  dot : Nat
  lookaheads : Nat

structure Items where
  kernel : List Item := []
  /-- The nonterminals whose productions are items with the dot first, each with their lookaheads. -/
  predicted : List (Nat × Nat) := []

structure Certificate where
  states : Array Items
  /-- By nonterminal, as are the next two. -/
  nullable : Array Bool
  first : Array Nat
  productions : Array (List Nat)

/--
`sets` has a mask on each line, and the other texts give a set as the number of its line. `kernels` has triples for each
state, and `predictions` pairs. `nonterminals` has for each: whether it is nullable, its FIRST set, its productions.
-/
def Certificate.read (sets kernels predictions nonterminals : String) : Certificate :=
  let masks := (numberRows sets).map (·.headD 0)
  let nonterminals := numberRows nonterminals
  { states := ((numberRows kernels).zip (numberRows predictions)).map fun (kernel, predicted) => {
      kernel := (triples kernel).map fun (production, dot, set) => ⟨production, dot, masks.getD set 0⟩
      predicted := (pairs predicted).map fun (symbol, set) => (symbol, masks.getD set 0) }
    nullable := nonterminals.map (·.headD 0 != 0)
    first := nonterminals.map fun row => masks.getD (row.getD 1 0) 0
    productions := nonterminals.map (·.drop 2) }

@[expose] section

def isSubset (part whole : Nat) : Bool := part ||| whole == whole

theorem of_isSubset {part whole bit : Nat} (h : isSubset part whole) (member : part.testBit bit) :
    whole.testBit bit := by
  rw [← eq_of_beq h]; simp [member]

def Row.edge (row : Row) : Symbol → Option Nat
  | .terminal number => match row.move number with | .shift target => some target | _ => none
  | .nonterminal number => row.goto number

namespace Certificate

variable (claims : Certificate) (grammar : Grammar) (tables : Tables)

def items (state : Nat) : Items := claims.states.getD state {}

/-- The state holds the item. -/
def Holds (state : Nat) (item : Item) : Prop :=
  item ∈ (claims.items state).kernel ∨
    item.dot = 0 ∧ ∃ h : item.production < grammar.productions.size,
      (grammar.productions[item.production].left, item.lookaheads) ∈ (claims.items state).predicted

/-- `Holds`, with any lookaheads. -/
def hasCore (state production dot : Nat) : Bool :=
  (claims.items state).kernel.any (fun item => item.production == production && item.dot == dot) ||
    dot == 0 && if h : production < grammar.productions.size then
      (claims.items state).predicted.any (·.1 == grammar.productions[production].left) else false

/-- Each kernel item of the target comes from an item of the source. -/
def isSafeEdge (source : Nat) (symbol : Symbol) (target : Nat) : Bool :=
  target != 0 && (claims.items target).kernel.all fun item =>
    item.dot != 0 && (grammar.right item.production)[item.dot - 1]? == some symbol &&
      claims.hasCore grammar source item.production (item.dot - 1)

def isSafeMove (state terminal : Nat) : Move → Bool
  | .error => true
  | .shift target => claims.isSafeEdge grammar state (.terminal terminal) target
  | .reduce production => claims.hasCore grammar state production (grammar.right production).length

def isSafeState (state : Nat) : Bool :=
  let row := tables.row state
  ((List.range grammar.terminalCount).all fun terminal => claims.isSafeMove grammar state terminal (row.move terminal)) &&
  ((List.range row.gotos.size).all fun symbol =>
    (row.goto symbol).all (claims.isSafeEdge grammar state (.nonterminal symbol))) &&
  (claims.items state).predicted.all fun prediction => (row.goto prediction.1).isSome

/-- No input leads to an internal error. -/
def isSafe : Bool :=
  ((claims.items 0).kernel.all fun item => item.dot == 0 && item.production == grammar.productions.size) &&
  (List.range (max tables.rows.size claims.states.size)).all (claims.isSafeState grammar tables)

def isNullable : Symbol → Bool
  | .terminal _ => false
  | .nonterminal number => claims.nullable.getD number false

/-- What can begin a symbol that is followed by one of `after`. -/
def firstOfSymbol (symbol : Symbol) (after : Nat) : Nat :=
  match symbol with
  | .terminal number => 2 ^ number
  | .nonterminal number => claims.first.getD number 0 ||| if claims.isNullable symbol then after else 0

def firstOf (symbols : List Symbol) (after : Nat) : Nat := symbols.foldr claims.firstOfSymbol after

def coversProduction (number : Nat) (production : Production) : Bool :=
  (!production.right.all claims.isNullable || claims.isNullable (.nonterminal production.left)) &&
  isSubset (claims.firstOf production.right 0) (claims.first.getD production.left 0) &&
  (claims.productions.getD production.left []).contains number

def predicts (state : Nat) (symbol : Symbol) (lookaheads : Nat) : Bool :=
  match symbol with
  | .terminal _ => true
  | .nonterminal number =>
    (claims.items state).predicted.any fun prediction => prediction.1 == number && isSubset lookaheads prediction.2

def hasInKernel (state : Nat) (wanted : Item) : Bool :=
  (claims.items state).kernel.any fun item =>
    item.production == wanted.production && item.dot == wanted.dot && isSubset wanted.lookaheads item.lookaheads

/-- The tables do what the item calls for. -/
def serves (state : Nat) (item : Item) : Bool :=
  let row := tables.row state
  match (grammar.right item.production).drop item.dot with
  | [] => (List.range grammar.terminalCount).all fun terminal =>
      row.move terminal == .reduce item.production || !item.lookaheads.testBit terminal
  | symbol :: rest =>
    (row.edge symbol).any (claims.hasInKernel · { item with dot := item.dot + 1 }) &&
      claims.predicts state symbol (claims.firstOf rest item.lookaheads)

def servesState (state : Nat) : Bool :=
  (claims.items state).kernel.all (claims.serves grammar tables state) &&
  (claims.items state).predicted.all fun prediction =>
    (claims.productions.getD prediction.1 []).all fun production =>
      claims.serves grammar tables state ⟨production, 0, prediction.2⟩

/-- Every tree is found. -/
def isComplete : Bool :=
  claims.hasInKernel 0 ⟨grammar.productions.size, 0, 2 ^ grammar.terminalCount - 1⟩ &&
  ((List.finRange grammar.productions.size).all fun number =>
    claims.coversProduction number grammar.productions[number]) &&
  (List.range claims.states.size).all (claims.servesState grammar tables)

end Certificate

variable {Token : Type} {Value : Symbol → Type} (language : Language Token Value)

@[simp] theorem size_productions : language.grammar.productions.size = language.rules.size := by
  simp [Language.grammar]

theorem production_of_rule (rule : Fin language.rules.size) :
    language.grammar.productions[rule.val]'(by simp) = ⟨(language.rule rule).left, (language.rule rule).right⟩ := by
  simp [Language.grammar, Language.rule]

theorem right_of_rule (rule : Fin language.rules.size) : language.grammar.right rule = (language.rule rule).right := by
  simp [Grammar.right, production_of_rule]

theorem right_of_accept {production : Nat} (h : ¬ production < language.rules.size) :
    language.grammar.right production =
      [.nonterminal language.start, .terminal (language.kind (.dummy language.eof))] := by
  simp [Grammar.right, h, Language.grammar]

end
end Runtime.Exec
