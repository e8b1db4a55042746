module
public import Parsewright.Proofs.Derivatives
public import Parsewright.Scanner

/-!
Checks a DFA against its rules. It needs nothing from the generator, and the DFA may be minimal: a search pairs each state
with what the rules have left to match there, and the check is that those pairs are closed under every class.
-/

public section
namespace Lexer

/-- Rules, each with something that it has left to match. -/
abbrev Threads := List (Nat × Regex)

/-- What the search finds. Nothing is assumed of it. -/
structure Pairing where
  /-- By class and set. -/
  members : Array (Array Bool)
  /-- By state. -/
  threads : Array (List Threads)

@[expose] section

def Threads.derive (threads : Threads) (members : Array Bool) : Threads :=
  (threads.flatMap fun thread => (thread.2.derive (members.getD · false)).map (thread.1, ·)).eraseDups

def Threads.isLike (one other : Threads) : Bool := one.all other.contains && other.all one.contains

def Threads.haveWinner (threads : Threads) : Option Nat → Bool
  | none => threads.all (!·.2.isNullable)
  | some rule => (threads.any fun thread => thread.1 == rule && thread.2.isNullable) &&
      threads.all fun thread => !thread.2.isNullable || rule ≤ thread.1

/-- Each class with a run of its code points: the first, and the one after the last. -/
def Classes.cells (first after : Nat) : Classes → List (Nat × Nat × Nat)
  | .leaf number => [(number, first, after)]
  | .split bound below others => below.cells first bound ++ others.cells bound after

def CharSet.isUniform (set : CharSet) (first after : Nat) (isMember : Bool) : Bool :=
  if isMember then set.any fun range => range.1 ≤ first && after ≤ range.2 + 1
  else set.all fun range => range.2 < first || after ≤ range.1

namespace Pairing

variable (pairing : Pairing) (patterns : Patterns) (dfa : Dfa)

def knows (state : Nat) (threads : Threads) : Bool := (pairing.threads.getD state []).any threads.isLike

def fitsCell (number first after : Nat) : Bool :=
  let members := pairing.members.getD number #[]
  number < pairing.members.size && members.size == patterns.sets.size &&
    (List.range patterns.sets.size).all fun set =>
      (patterns.sets.getD set []).isUniform first after (members.getD set false)

def fitsEdge (target : Nat) (threads : Threads) : Bool :=
  if target = 0 then threads.isEmpty else threads.haveWinner (dfa.winner target) && pairing.knows target threads

def isValid : Bool :=
  ((dfa.classes.cells 0 0x110000).all fun cell => pairing.fitsCell patterns cell.1 cell.2.1 cell.2.2) &&
  ((List.range (max patterns.modes.size dfa.starts.size)).all fun mode =>
    pairing.knows (dfa.starts.getD mode 0) (patterns.modes.getD mode [])) &&
  pairing.knows 0 [] &&
  (List.range pairing.threads.size).all fun state => (pairing.threads.getD state []).all fun threads =>
    (List.range pairing.members.size).all fun number =>
      pairing.fitsEdge dfa (dfa.target state number) (threads.derive (pairing.members.getD number #[]))

end Pairing
end

def Pairing.search (patterns : Patterns) (dfa : Dfa) : Pairing := Id.run do
  let mut members := Array.replicate (dfa.targets.getD 0 #[]).size #[]
  for (number, first, _) in dfa.classes.cells 0 0x110000 do
    members := members.setIfInBounds number (patterns.sets.map (·.has first))
  let mut known : Array (List Threads) := .replicate dfa.targets.size []
  let mut work := (0, []) :: (dfa.starts.zip patterns.modes).toList
  -- The bound spares a proof that the search ends. If it were met, the check would fail.
  for _ in [:2 ^ 32] do
    let (state, threads) :: rest := work | break
    work := rest
    if state < known.size && !(known.getD state []).any (Threads.isLike threads) then
      known := known.modify state (threads :: ·)
      for number in [:members.size] do
        let target := dfa.target state number
        if target != 0 then work := (target, Threads.derive threads (members.getD number #[])) :: work
  return ⟨members, known⟩

@[expose] def Dfa.isValid (dfa : Dfa) (patterns : Patterns) : Bool :=
  (Pairing.search patterns dfa).isValid patterns dfa

end Lexer
