module
public import Parsewright.Grammar

/-! The grammar for people to read. Its shape is checked; names, binders, types and action texts are only labels. -/

public section
namespace Runtime

structure SymbolView where
  name : String
  type : String
  deriving Inhabited

structure ProductionView extends Production where
  /-- One for each symbol, perhaps empty. -/
  binders : List String
  action : String

structure GrammarView (Token : Type) where
  /-- The last is `$`. -/
  terminals : Array SymbolView
  /-- The last is `S'`. -/
  nonterminals : Array SymbolView
  /-- The last is `S' → start $`. -/
  productions : Array ProductionView
  start : Nat
  terminalOf : Token → Nat

namespace GrammarView

variable {Token : Type} {Value : Symbol → Type}

/-- Tabs part the fields of a line: a symbol's name and type; a production's action and binders. -/
@[expose] def read (terminals nonterminals productions labels : String) (start : Nat) (terminalOf : Token → Nat) :
    GrammarView Token :=
  let fields (text : String) := (lines text).map (·.splitOn "\t")
  let symbols (text : String) := (fields text).map fun row => SymbolView.mk (row.getD 0 "") (row.getD 1 "")
  { terminals := symbols terminals
    nonterminals := symbols nonterminals
    productions := (Production.read (lines terminals).size productions).zipWith (bs := fields labels)
      fun production row => { production with action := row.headD "", binders := row.tail }
    start, terminalOf }

@[expose] def hasShape (view : GrammarView Token) (grammar : Grammar) : Bool :=
  let accept := view.nonterminals.size - 1
  view.terminals.size == grammar.terminalCount && view.start == grammar.start && view.start < accept &&
  grammar.eof + 1 == grammar.terminalCount &&
  view.productions.map (·.toProduction) == grammar.productions.push ⟨accept, grammar.right grammar.productions.size⟩ &&
  grammar.productions.all fun production => production.left < accept && production.right.all fun
    | .terminal number => number < grammar.terminalCount
    | .nonterminal number => number < accept

/-- It has the language's symbols, productions, start and token mapping. -/
@[expose] def Agrees (view : GrammarView Token) (language : Language Token Value) : Prop :=
  view.hasShape language.grammar ∧ ∀ token, view.terminalOf token = (language.terminal token).number

variable (view : GrammarView Token)

def nameOf : Symbol → String
  | .terminal number => (view.terminals.getD number default).name
  | .nonterminal number => (view.nonterminals.getD number default).name

private def ruleText (production : ProductionView) : String :=
  let right := production.right.mapIdx fun position symbol =>
    match production.binders.getD position "" with
    | "" => view.nameOf symbol
    | binder => s!"{binder}:{view.nameOf symbol}"
  s!"{view.nameOf (.nonterminal production.left)} ::= {if right.isEmpty then "ε" else " ".intercalate right}"

def renderBNF : String :=
  String.join <| view.productions.toList.mapIdx fun number production =>
    let action := if production.action.isEmpty then "" else s!"    \{ {production.action} }  -- semanticAction{number}"
    s!"[{number}] {view.ruleText production}{action}\n"

/-- A code span for a table cell. Its fence is longer than any run of backticks in the text. -/
private def code (text : String) : String :=
  let fence := String.ofList ('`' :: text.toList.filter (· = '`'))
  let blank := if fence.length > 1 then " " else ""
  if text.isEmpty then "" else fence ++ blank ++ text.replace "|" "\\|" ++ blank ++ fence

private def table (title first second : String) (rows : Array (String × String)) : String :=
  s!"\n## {title}\n\n| | {first} | {second} |\n|---|---|---|\n" ++
    String.join (rows.toList.mapIdx fun number row => s!"| {number} | {code row.1} | {code row.2} |\n")

def renderMarkdown : String :=
  s!"# Checked grammar\n\nThe start symbol is {code (view.nameOf (.nonterminal view.start))}.\n" ++
  table "Terminals" "Name" "Type" (view.terminals.map fun symbol => (symbol.name, symbol.type)) ++
  table "Nonterminals" "Name" "Type" (view.nonterminals.map fun symbol => (symbol.name, symbol.type)) ++
  table "Productions" "Production" "Action" (view.productions.map fun one => (view.ruleText one, one.action))

end GrammarView
end Runtime
