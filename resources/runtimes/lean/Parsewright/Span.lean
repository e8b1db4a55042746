module

/-! Places in a text. -/

@[expose] public section
namespace Runtime

/-- A half-open range of bytes. -/
structure Span where
  startPos : String.Pos.Raw
  endPos : String.Pos.Raw
  deriving Repr, DecidableEq, Inhabited

namespace Span

def point (position : String.Pos.Raw) : Span := ⟨position, position⟩

/-- For what has no place in a text. -/
def dummy : Span := point ⟨0⟩

def merge (first last : Span) : Span := ⟨first.startPos, last.endPos⟩

/-- As `merge`, where `none` covers no token. -/
def join : Option Span → Option Span → Option Span
  | some first, some last => some (first.merge last)
  | none, span | span, none => span

/-- The line and column of its start, in characters from 1. -/
def lineCol (span : Span) (source : String) : Nat × Nat := Id.run do
  let mut (offset, line, column) := (0, 1, 1)
  for character in source.toList do
    if offset ≥ span.startPos.byteIdx then break
    offset := offset + character.utf8Size
    (line, column) := if character = '\n' then (line + 1, 1) else (line, column + 1)
  return (line, column)

end Span

structure Positioned (α : Type) where
  val : α
  span : Span
  deriving Repr, BEq, DecidableEq, Inhabited

def Positioned.dummy {α : Type} (val : α) : Positioned α := ⟨val, .dummy⟩

end Runtime
