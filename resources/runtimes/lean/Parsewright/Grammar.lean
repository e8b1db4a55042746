module
public import Parsewright.Span
public import Parsewright.Numbers

/-! What the theorems speak of: a grammar, its actions, its trees and their values. -/

@[expose] public section
namespace Runtime

inductive Symbol where
  | terminal (number : Nat)
  | nonterminal (number : Nat)
  deriving DecidableEq, Repr, Inhabited

structure Production where
  left : Nat
  right : List Symbol
  deriving DecidableEq, Repr, Inhabited

/-- A line for each: its left side, then its right side, where nonterminals are numbered after the terminals. -/
def Production.read (terminalCount : Nat) (text : String) : Array Production :=
  (numberRows text).map fun row => ⟨row.headD 0, row.tail.map fun number =>
    if number < terminalCount then .terminal number else .nonterminal (number - terminalCount)⟩

structure Grammar where
  terminalCount : Nat
  productions : Array Production
  start : Nat
  /-- The terminal that ends the input. -/
  eof : Nat
  deriving DecidableEq, Repr

/-- The right side of a production. The one after the last is `S' → start eof`. -/
def Grammar.right (grammar : Grammar) (production : Nat) : List Symbol :=
  if h : production < grammar.productions.size then grammar.productions[production].right
  else [.nonterminal grammar.start, .terminal grammar.eof]

/-- A function of the value and the span of each symbol. -/
def Action (Value : Symbol → Type) (Result : Type) : List Symbol → Type
  | [] => Unit → Result
  | symbol :: rest => Value symbol → Span → Action Value Result rest

structure Rule (Value : Symbol → Type) where
  left : Nat
  right : List Symbol
  action : Action Value (Value (.nonterminal left)) right

/-- A token, as the parser sees it. -/
structure Terminal (Value : Symbol → Type) (count : Nat) where
  number : Nat
  payload : Value (.terminal number)
  isTerminal : number < count

/-- A grammar with its tokens and its actions. -/
structure Language (Token : Type) (Value : Symbol → Type) where
  terminalCount : Nat
  terminal : Token → Terminal Value terminalCount
  rules : Array (Rule Value)
  start : Nat
  /-- Ends the input, and pads a list of tokens without end. -/
  eof : Token

/-- One member of a family of types for each symbol. -/
def Each (Family : Symbol → Type) : List Symbol → Type
  | [] => Unit
  | symbol :: rest => Family symbol × Each Family rest

variable {Token : Type} {Value : Symbol → Type}

namespace Language

def rule (language : Language Token Value) (number : Fin language.rules.size) : Rule Value :=
  language.rules[number]

abbrev kind (language : Language Token Value) (token : Positioned Token) : Nat :=
  (language.terminal token.val).number

def grammar (language : Language Token Value) : Grammar where
  terminalCount := language.terminalCount
  productions := language.rules.map fun rule => ⟨rule.left, rule.right⟩
  start := language.start
  eof := language.kind (.dummy language.eof)

/-- `word` begins `input`, once that is padded with the end token. -/
def Begins (language : Language Token Value) (word input : List (Positioned Token)) : Prop :=
  ∃ count, word <+: input ++ List.replicate count (.dummy language.eof)

end Language

mutual
/-- A derivation of a symbol. -/
inductive Tree (language : Language Token Value) : Symbol → Type where
  | leaf (token : Positioned Token) : Tree language (.terminal (language.kind token))
  | node (rule : Fin language.rules.size) (children : Forest language (language.rule rule).right) :
      Tree language (.nonterminal (language.rule rule).left)

inductive Forest (language : Language Token Value) : List Symbol → Type where
  | nil : Forest language []
  | cons {symbol rest} (first : Tree language symbol) (others : Forest language rest) :
      Forest language (symbol :: rest)
end

/-- What to make of tokens and of productions. -/
structure Builder (language : Language Token Value) (Family : Symbol → Type) where
  leaf (token : Positioned Token) : Family (.terminal (language.kind token))
  node (rule : Fin language.rules.size) (children : Each Family (language.rule rule).right) :
    Family (.nonterminal (language.rule rule).left)

variable {language : Language Token Value} {Family : Symbol → Type}

mutual
def Tree.word : {symbol : Symbol} → Tree language symbol → List (Positioned Token)
  | _, .leaf token => [token]
  | _, .node _ children => children.word

def Forest.word : {symbols : List Symbol} → Forest language symbols → List (Positioned Token)
  | _, .nil => []
  | _, .cons first others => first.word ++ others.word
end

mutual
/-- Its leaves and nodes: the steps that parsing it takes. -/
def Tree.size : {symbol : Symbol} → Tree language symbol → Nat
  | _, .leaf _ => 1
  | _, .node _ children => children.size + 1

def Forest.size : {symbols : List Symbol} → Forest language symbols → Nat
  | _, .nil => 0
  | _, .cons first others => first.size + others.size
end

mutual
def Tree.fold (builder : Builder language Family) : {symbol : Symbol} → Tree language symbol → Family symbol
  | _, .leaf token => builder.leaf token
  | _, .node rule children => builder.node rule (children.fold builder)

def Forest.fold (builder : Builder language Family) :
    {symbols : List Symbol} → Forest language symbols → Each Family symbols
  | _, .nil => ()
  | _, .cons first others => (first.fold builder, others.fold builder)
end

/-- A value, with its span if it covers any token. -/
abbrev Spanned (Value : Symbol → Type) (symbol : Symbol) : Type := Option Span × Value symbol

/-- `span` is that of the symbols before. An empty symbol's is `dummy` to the action, and no part of its parent's. -/
def Action.apply {Result : Type} (span : Option Span) :
    {symbols : List Symbol} → Action Value Result symbols → Each (Spanned Value) symbols → Option Span × Result
  | [], action, _ => (span, action ())
  | _ :: _, action, ((own, value), others) => apply (Span.join span own) (action value (own.getD .dummy)) others

/-- Runs the actions. -/
def Language.evaluator (language : Language Token Value) : Builder language (Spanned Value) where
  leaf token := (some token.span, (language.terminal token.val).payload)
  node rule children := (language.rule rule).action.apply none children

/-- A derivation of `S' → start eof` whose leaves are `word`. -/
structure StartTree (language : Language Token Value) (word : List (Positioned Token)) where
  tree : Tree language (.nonterminal language.start)
  last : Positioned Token
  last_ends : language.kind last = language.grammar.eof
  word_eq : word = tree.word ++ [last]

namespace StartTree

variable {word : List (Positioned Token)}

/-- The actions, applied from the leaves up. -/
def value (start : StartTree language word) : Value (.nonterminal language.start) :=
  (start.tree.fold language.evaluator).2

def size (start : StartTree language word) : Nat := start.tree.size + 2

end StartTree
end Runtime
