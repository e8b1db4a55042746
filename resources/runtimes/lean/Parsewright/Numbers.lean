module

/-!
Tables are spelled as text, because Lean takes minutes to elaborate as many number literals. Nothing is proved about
reading them: the checks see what has been read.
-/

public section
namespace Runtime

/-- Each line of decimal numbers, which ends in a newline. -/
def numberRows (text : String) : Array (List Nat) := Id.run do
  let mut rows := #[]
  let mut row := []
  let mut number := none
  for byte in text.toUTF8 do
    if byte ≥ 48 then
      number := some (number.getD 0 * 10 + (byte - 48).toNat)
    else
      if let some whole := number then row := whole :: row
      number := none
      if byte = 10 then
        rows := rows.push row.reverse
        row := []
  return rows

/-- Each line, which ends in a newline. -/
def lines (text : String) : Array String := (text.splitOn "\n").toArray.pop

def pairs : List Nat → List (Nat × Nat)
  | first :: second :: rest => (first, second) :: pairs rest
  | _ => []

def triples : List Nat → List (Nat × Nat × Nat)
  | first :: second :: third :: rest => (first, second, third) :: triples rest
  | _ => []

end Runtime
