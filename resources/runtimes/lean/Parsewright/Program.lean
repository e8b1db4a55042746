module
public import Parsewright.Driver
public import Parsewright.Scanner

/-! The command line of a parser. Nothing is proved about it. -/

public section
namespace Runtime

/-- How a value is printed: by `ToString`, or else by `Repr`, or else not at all. -/
class Printable (α : Type) where
  print : α → String

instance (priority := low) {α : Type} : Printable α := ⟨fun _ => "accepted"⟩
instance (priority := mid) {α : Type} [Repr α] : Printable α := ⟨fun value => (repr value).pretty (2 ^ 30)⟩
instance {α : Type} [ToString α] : Printable α := ⟨toString⟩

structure Program (Token α : Type) where
  name : String
  tokenize : String → Except Lexer.LexError (List (Positioned Token))
  diagnose : List (Positioned Token) → Nat → Exec.Diagnostic (Span × α)
  terminalName : Nat → String
  /-- A lexical error is reported even if a syntax error comes before it. -/
  lexesWholeInput : Bool
  /-- The first is the default. -/
  formats : List (String × (α → String))

namespace Program

variable {Token α : Type} (program : Program Token α)

/-- Enough for 65,536 steps for each token, so that only tables that loop run out. -/
private def fuelFor (tokens : List (Positioned Token)) : Nat := tokens.length.log2 + 17

private def parseTokens (tokens : List (Positioned Token)) : Except (Span × String) α :=
  match program.diagnose tokens (fuelFor tokens) with
  | .ok (_, value) => .ok value
  | .error fault => .error ((tokens[fault.position]?.map (·.span)).getD .dummy, fault.text program.terminalName)
  | .timeout => .error (.dummy, "the parser goes round without reading")
  | .internal message => .error (.dummy, message)

private def parse (text : String) : Except (Span × String) α :=
  match program.tokenize text with
  | .ok tokens => program.parseTokens tokens
  | .error fault => do
    let before := String.ofList (text.toList.take fault.pos)
    if let (false, .ok tokens) := (program.lexesWholeInput, program.tokenize before) then
      if let .error earlier := program.parseTokens tokens then
        if earlier.1.startPos.byteIdx < before.utf8ByteSize then throw earlier
    throw (.point ⟨before.utf8ByteSize⟩, match fault.char with
      | some character => s!"no token matches {character.toString.quote}"
      | none => "the input ends in a lexer mode that was not left")

/-- Its name in messages, and its bytes. -/
private def readInput (argument : String) : IO (String × ByteArray) := do
  if argument.startsWith "{" && argument.endsWith "}" then
    return ("<text>", ((argument.drop 1).dropEnd 1).toString.toUTF8)
  if argument != "-" then return (argument, ← IO.FS.readBinFile argument)
  let mut bytes := ByteArray.empty
  for _ in [:2 ^ 62] do
    let more ← (← IO.getStdin).read 65536
    if more.isEmpty then break
    bytes := bytes ++ more
  return ("<stdin>", bytes)

private def runOn (print : α → IO Unit) (argument : String) : IO UInt32 := do
  let (name, bytes) ← readInput argument
  let some text := String.fromUTF8? bytes
    | IO.eprintln s!"{name}: error: the input is not valid UTF-8; save it as UTF-8"; return 1
  let text := (text.dropPrefix "\uFEFF").toString
  match program.parse text with
  | .ok value => print value; return 0
  | .error (span, message) =>
    let (line, column) := span.lineCol text
    IO.eprintln s!"{name}:{line}:{column}: error: {message}"
    return 1

private def usage : IO UInt32 := do
  IO.eprintln s!"usage: {program.name} [--format {"|".intercalate (program.formats.map (·.1))}] [--quiet] INPUT...\n\
    INPUT is a file, - for standard input, or \{literal text}."
  return 2

private def runWith (format : Option (α → String)) (isQuiet : Bool) (inputs : Array String) : List String → IO UInt32
  | "--format" :: name :: rest => runWith (program.formats.lookup name) isQuiet inputs rest
  | "--quiet" :: rest => runWith format true inputs rest
  | "-i" :: rest => runWith format isQuiet inputs rest
  | input :: rest => if input.startsWith "--" then program.usage else runWith format isQuiet (inputs.push input) rest
  | [] => do
    let (some format, false) := (format, inputs.isEmpty) | program.usage
    inputs.foldlM (init := 0) fun status input => max status <$>
      try program.runOn (fun value => unless isQuiet do IO.println (format value)) input
      catch error => IO.eprintln s!"{program.name}: error: {error}"; pure 2

/-- The status is 0 if all is well, 1 if an input is at fault, and 2 for wrong use or an unreadable file. -/
def main (arguments : List String) : IO UInt32 := program.runWith (program.formats.head?.map (·.2)) false #[] arguments

end Program
end Runtime
