module
public import Parsewright.Regex

/-! Antimirov's partial derivatives: what a regex has left to match after a character. There are finitely many. -/

@[expose] public section
namespace Lexer
namespace Regex

def isNullable : Regex → Bool
  | .never | .oneOf _ => false
  | .empty | .star _ => true
  | .sequence first second => first.isNullable && second.isNullable
  | .choice one other => one.isNullable || other.isNullable

def andThen : Regex → Regex → Regex
  | .empty, second => second
  | first, second => .sequence first second

/-- `has` says which sets hold the character. -/
def derive (has : Nat → Bool) : Regex → List Regex
  | .never | .empty => []
  | .oneOf set => if has set then [.empty] else []
  | .sequence first second =>
    (first.derive has).map (·.andThen second) ++ if first.isNullable then second.derive has else []
  | .choice one other => one.derive has ++ other.derive has
  | .star part => (part.derive has).map (·.andThen (.star part))

variable {sets : Array CharSet}

theorem matches_sequence {first second text} : Matches sets (.sequence first second) text ↔
    ∃ head tail, text = head ++ tail ∧ Matches sets first head ∧ Matches sets second tail :=
  ⟨fun | .sequence head tail => ⟨_, _, rfl, head, tail⟩, fun ⟨_, _, same, head, tail⟩ => same ▸ .sequence head tail⟩

theorem matches_andThen {first second : Regex} {text} :
    Matches sets (first.andThen second) text ↔ Matches sets (.sequence first second) text := by
  unfold andThen
  split
  · refine ⟨.sequence .empty, fun h => ?_⟩
    obtain ⟨_, _, rfl, ⟨⟩, tail⟩ := matches_sequence.1 h
    exact tail
  · rfl

theorem matches_nil {regex : Regex} : Matches sets regex [] ↔ regex.isNullable := by
  constructor
  · suffices ∀ text, Matches sets regex text → text = [] → regex.isNullable from (this _ · rfl)
    intro text h
    induction h <;> simp_all [isNullable]
  · induction regex with
    | never | oneOf => nofun
    | empty => exact fun _ => .empty
    | star => exact fun _ => .zero
    | sequence _ _ first second =>
      simpa only [isNullable, Bool.and_eq_true] using fun h => .sequence (first h.1) (second h.2)
    | choice _ _ one other =>
      simpa only [isNullable, Bool.or_eq_true] using fun h => h.elim (.one ∘ one) (.other ∘ other)

variable {character : Char} {has : Nat → Bool}

private theorem derive_complete (right : ∀ set, has set = (sets.getD set []).has character.toNat) {regex whole}
    (h : Matches sets regex whole) :
    ∀ text, whole = character :: text → ∃ left ∈ regex.derive has, Matches sets left text := by
  induction h with
  | empty | zero => nofun
  | oneOf member => rintro _ ⟨⟩; exact ⟨.empty, by simp only [derive, right, member]; simp, .empty⟩
  | one _ ih => exact fun text same => (ih text same).imp fun _ => .imp_left (List.mem_append_left _)
  | other _ ih => exact fun text same => (ih text same).imp fun _ => .imp_left (List.mem_append_right _)
  | @sequence _ _ head _ first second ihFirst ihSecond =>
    intro text same
    cases head with
    | nil =>
      obtain ⟨left, member, h⟩ := ihSecond text same
      exact ⟨left, by simp [derive, matches_nil.1 first, member], h⟩
    | cons =>
      cases same
      obtain ⟨left, member, h⟩ := ihFirst _ rfl
      exact ⟨_, List.mem_append_left _ (List.mem_map_of_mem member), matches_andThen.2 (.sequence h second)⟩
  | @more _ head _ _ others ihFirst ihOthers =>
    intro text same
    cases head with
    | nil => exact ihOthers text same
    | cons =>
      cases same
      obtain ⟨left, member, h⟩ := ihFirst _ rfl
      exact ⟨_, List.mem_map_of_mem member, matches_andThen.2 (.sequence h others)⟩

private theorem derive_sound (right : ∀ set, has set = (sets.getD set []).has character.toNat) {regex left : Regex}
    {text} (member : left ∈ regex.derive has) (h : Matches sets left text) :
    Matches sets regex (character :: text) := by
  induction regex generalizing left text with
  | never | empty => cases member
  | oneOf set =>
    simp only [derive, List.mem_ite_nil_right, List.mem_singleton] at member
    obtain ⟨inSet, rfl⟩ := member
    cases h
    exact .oneOf (right set ▸ inSet)
  | choice _ _ one other => exact (List.mem_append.1 member).elim (.one <| one · h) (.other <| other · h)
  | sequence _ _ first second =>
    simp only [derive, List.mem_append, List.mem_map, List.mem_ite_nil_right] at member
    obtain ⟨_, member, rfl⟩ | ⟨nullable, member⟩ := member
    · obtain ⟨_, _, rfl, head, tail⟩ := matches_sequence.1 (matches_andThen.1 h)
      exact .sequence (first member head) tail
    · exact .sequence (matches_nil.2 nullable) (second member h)
  | star _ part =>
    obtain ⟨_, derived, rfl⟩ := List.mem_map.1 member
    obtain ⟨_, _, rfl, head, tail⟩ := matches_sequence.1 (matches_andThen.1 h)
    exact .more (part derived head) tail

theorem matches_cons (right : ∀ set, has set = (sets.getD set []).has character.toNat) {regex : Regex} {text} :
    Matches sets regex (character :: text) ↔ ∃ left ∈ regex.derive has, Matches sets left text :=
  ⟨(derive_complete right · _ rfl), fun ⟨_, member, h⟩ => derive_sound right member h⟩

end Regex
end Lexer
