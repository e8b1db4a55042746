module
public import Parsewright.Grammar

/-! The tokens and the tree of a grammar without Lean actions. The tree is shaped as the grammar's arrows say. -/

public section
namespace Runtime

structure Token (count : Nat) where
  /-- The number of its terminal. -/
  kind : Fin count
  text : String
  deriving Repr, DecidableEq

inductive Term.Kind where
  | token | node | list | text | null
  /-- Stands for its parts, so that a list grows without being copied. `children` gives none of these. -/
  | splice
  deriving Repr, DecidableEq, Inhabited

structure Term where
  kind : Term.Kind
  /-- Of a node, or of a token's terminal. -/
  name : String := ""
  /-- Of a token or a text. -/
  text : String := ""
  span : Span := .dummy
  /-- What its parent calls it. -/
  label : Option String := none
  parts : List Term := []

instance : Inhabited Term := ⟨{ kind := .null }⟩

namespace Term

/-- The bound spares a proof that the loop ends: no tree in memory has so many parts. -/
def children (term : Term) : Array Term := Id.run do
  let mut found := #[]
  let mut work := term.parts
  for _ in [:2 ^ 62] do
    let part :: rest := work | break
    if part.kind = .splice then work := part.parts ++ rest else (found, work) := (found.push part, rest)
  return found

private def isPresent (term : Term) : Bool := term.kind != .null && (term.kind != .splice || !term.parts.isEmpty)

private def spliced (term : Term) : Term := { term with kind := .splice }

private def member (term : Term) (position : Nat) : Term := { term.children.getD position default with label := none }

/-- One step of the postfix program that shapes a node. The top of the stack is its head. -/
private def shapeStep (names : Array String) (own : Array Term) (span : Span) (stack : List Term) :
    Nat × Nat × Nat → List Term
  | (operation, operand, count) =>
    let name := names.getD operand ""
    let parts := (stack.take count).reverse
    match operation, stack with
    | 0, _ => own.getD operand default :: stack
    | 1, top :: rest => (if top.kind = .list then top.member operand else top) :: rest
    | 2, _ => { kind := .node, name, span, parts } :: stack.drop count
    | 3, _ => { kind := .list, span, parts } :: stack.drop count
    | 4, top :: rest => (if top.kind = .list || top.kind = .null then top.spliced else top) :: rest
    | 5, _ => { kind := .text, text := name } :: stack
    | 6, _ => default :: stack
    | 7, top :: rest => { top with label := name } :: rest
    | 8, _ =>
      let parts := parts.filter isPresent
      { kind := if parts.isEmpty then .null else .list, span, parts } :: stack.drop count
    | 9, top :: rest => (if top.kind = .list && top.children.size = 1 then top.member 0 else top) :: rest
    | 10, top :: rest => (if top.kind = .list then { top with kind := .node, name } else top) :: rest
    | 11, second :: first :: rest => (if first.kind = .null then second else first) :: rest
    | 12, last :: whole :: rest =>
      let parts := [if whole.kind = .token || whole.kind = .text then whole else whole.spliced, last]
      (if !last.isPresent then whole
        else if whole.kind = .node then { whole with span, parts } else { kind := .list, span, parts }) :: rest
    | 13, _ => { kind := .list, span, parts := own.toList } :: stack
    | _, _ => stack

private def escapes := "\"\\\n\r\t\x08\x0c".toList.zip "\"\\nrtbf".toList

private def quote (output text : String) : String :=
  text.foldl (init := output.push '"') (fun output character =>
    if let some escape := escapes.lookup character then (output.push '\\').push escape
    else if character < ' ' || character = '\x7f' then
      ((output ++ "\\u00").push (character.toNat / 16).digitChar).push (character.toNat % 16).digitChar
    else output.push character) |>.push '"'

/-- `enter` writes what comes before a term's children, and gives what comes after them. It does not recurse. -/
private def print (root : Term) (separator : String) (enter : String → Term → Array Term → String × String) : String :=
  Id.run do
    let mut output := ""
    let mut work : List (Term ⊕ String) := [.inl root]
    for _ in [:2 ^ 62] do
      match work with
      | [] => break
      | .inr text :: rest => (output, work) := (output ++ text, rest)
      | .inl term :: rest =>
        let children := term.children
        let (longer, closer) := enter output term children
        output := longer
        work := (children.toList.map .inl).intersperse (.inr separator) ++ .inr closer :: rest
    return output

/-- On one line: `Add(Num("1"), Num("2"))`. -/
protected def toString (root : Term) : String :=
  root.print ", " fun output term _ =>
    let output := match term.label with | some label => (output ++ label).push '=' | none => output
    match term.kind with
    | .token | .text => (quote output term.text, "")
    | .node => ((output ++ term.name).push '(', ")")
    | .list | .splice => (output.push '[', "]")
    | .null => (output ++ "null", "")

instance : ToString Term := ⟨Term.toString⟩

def toJson (withLabels : Bool) (root : Term) : String :=
  root.print "," fun output term children =>
    let object (key : String) (output : String) :=
      quote (output ++ "{\"" ++ key ++ "\":") term.name ++
        s!",\"begin\":{term.span.startPos.byteIdx},\"end\":{term.span.endPos.byteIdx}"
    match term.kind with
    | .token => (quote (object "token" output ++ ",\"text\":") term.text, "}")
    | .node =>
      let labels := if !withLabels || children.isEmpty then "" else
        s!",\"labels\":[{",".intercalate (children.toList.map fun child => (child.label.map (quote "")).getD "null")}]"
      (object "node" output ++ labels ++ ",\"children\":[", "]}")
    | .text => (quote output term.text, "")
    | .list | .splice => (output.push '[', "]")
    | .null => (output ++ "null", "")

/-- Gathers the symbols' terms, and runs the shape's steps on them. -/
def action (names : Array String) (shape : List (Nat × Nat × Nat)) (own : Array Term) (span : Option Span) :
    (symbols : List Symbol) → Action (fun _ => Term) Term symbols
  | [] => fun _ => (shape.foldl (shapeStep names own (span.getD .dummy)) []).headD default
  | symbol :: rest => fun term place =>
    action names shape (own.push (if symbol matches .terminal _ then { term with span := place } else term))
      (Span.join span (if place = .dummy then none else place)) rest

end Term

/-- `shapes` has a line of steps for each production, and `names` the code points of each name that they use. -/
@[expose] def Language.ofTerms (count : Nat) [NeZero count] (terminalName : Nat → String) (start : Nat)
    (productions shapes names : String) : Language (Token count) fun _ => Term where
  terminalCount := count
  terminal token := ⟨token.kind, { kind := .token, name := terminalName token.kind, text := token.text }, token.kind.isLt⟩
  rules :=
    let names := (numberRows names).map fun points => String.ofList (points.map .ofNat)
    (Production.read count productions).zipWith (bs := numberRows shapes) fun production shape =>
      ⟨production.left, production.right, Term.action names (triples shape) #[] none production.right⟩
  start
  eof := ⟨.ofNat count (count - 1), ""⟩

end Runtime
