module
public import Parsewright.Proofs.DfaCheck

/-! A DFA that passes the check finds the longest, then earliest, match; so the lexer cuts a text as its rules say. -/

public section
namespace Lexer
open Runtime

variable {patterns : Patterns} {dfa : Dfa} {pairing : Pairing}

private theorem cell_of_point (classes : Classes) {point first after} (above : first ≤ point) (below : point < after) :
    ∃ low high, (classes.find point, low, high) ∈ classes.cells first after ∧ low ≤ point ∧ point < high := by
  induction classes generalizing first after with
  | leaf number => exact ⟨first, after, List.mem_singleton_self _, above, below⟩
  | split bound _ _ left right =>
    simp only [Classes.find, Classes.cells]
    split
    next h => have ⟨low, high, member, inside⟩ := left above h; exact ⟨low, high, List.mem_append_left _ member, inside⟩
    next h =>
      have ⟨low, high, member, inside⟩ := right (Nat.le_of_not_lt h) below
      exact ⟨low, high, List.mem_append_right _ member, inside⟩

private theorem has_of_uniform {set : CharSet} {first after isMember point} (h : set.isUniform first after isMember)
    (above : first ≤ point) (below : point < after) : isMember = set.has point := by
  symm
  cases isMember <;> simp [CharSet.isUniform, CharSet.has] at h ⊢
  · intro low high member; have := h low high member; omega
  · obtain ⟨low, high, member, _⟩ := h; exact ⟨low, high, member, by omega⟩

private theorem class_fits (valid : pairing.isValid patterns dfa) (character : Char) :
    dfa.classes.find character.toNat < pairing.members.size ∧
      ∀ set, (pairing.members.getD (dfa.classes.find character.toNat) #[]).getD set false =
        (patterns.sets.getD set []).has character.toNat := by
  have bounded : character.toNat < 0x110000 := by
    have : character.toNat < 0xd800 ∨ 0xdfff < character.toNat ∧ character.toNat < 0x110000 := character.valid
    omega
  obtain ⟨first, after, member, above, below⟩ := cell_of_point dfa.classes (Nat.zero_le _) bounded
  simp only [Pairing.isValid, Bool.and_eq_true, List.all_eq_true] at valid
  have fits := valid.1.1.1 _ member
  simp only [Pairing.fitsCell, Bool.and_eq_true, List.all_eq_true, List.mem_range, decide_eq_true_eq, beq_iff_eq] at fits
  refine ⟨fits.1.1, fun set => ?_⟩
  generalize pairing.members.getD _ #[] = members at fits
  by_cases h : set < patterns.sets.size
  · exact has_of_uniform (fits.2 set h) above below
  · simp [Array.getD, h, fits.1.2, CharSet.has]

private def Accepts (patterns : Patterns) (threads : Threads) (rule : Nat) (text : List Char) : Prop :=
  ∃ regex, (rule, regex) ∈ threads ∧ Matches patterns.sets regex text

private theorem accepts_derive {threads : Threads} {members : Array Bool} {character : Char} {rule text}
    (right : ∀ set, members.getD set false = (patterns.sets.getD set []).has character.toNat) :
    Accepts patterns (threads.derive members) rule text ↔ Accepts patterns threads rule (character :: text) := by
  simp only [Accepts, Threads.derive, List.mem_eraseDups, List.mem_flatMap, List.mem_map, Regex.matches_cons right]
  constructor
  · rintro ⟨_, ⟨⟨_, regex⟩, member, left, derived, ⟨⟩⟩, h⟩; exact ⟨regex, member, _, derived, h⟩
  · rintro ⟨regex, member, left, derived, h⟩; exact ⟨left, ⟨_, member, left, derived, rfl⟩, h⟩

/-- One character leads to threads that fit the target, and accept what may follow that character. -/
private theorem follow (valid : pairing.isValid patterns dfa) {state threads} (known : pairing.knows state threads)
    (character : Char) :
    ∃ next, pairing.fitsEdge dfa (dfa.target state (dfa.classes.find character.toNat)) next ∧
      ∀ rule text, Accepts patterns next rule text ↔ Accepts patterns threads rule (character :: text) := by
  obtain ⟨isClass, right⟩ := class_fits valid character
  obtain ⟨own, member, alike⟩ := List.any_eq_true.1 known
  have isState : state < pairing.threads.size := by
    apply Decidable.by_contra; intro h; simp [Array.getD, h] at member
  simp only [Pairing.isValid, Bool.and_eq_true, List.all_eq_true, List.mem_range] at valid
  simp only [Threads.isLike, Bool.and_eq_true, List.all_eq_true, List.contains_iff_mem] at alike
  refine ⟨_, valid.2 state isState own member _ isClass, fun rule text => (accepts_derive right).trans ?_⟩
  exact ⟨.imp fun _ => .imp_left (alike.2 _), .imp fun _ => .imp_left (alike.1 _)⟩

/-- The answer is the best of the matches, which are rules with lengths. -/
private def IsBest (isMatch : Nat → Nat → Prop) : Option (Nat × Nat) → Prop
  | none => ∀ rule length, ¬ isMatch rule length
  | some (rule, length) => isMatch rule length ∧
      ∀ rival rivalLength, isMatch rival rivalLength → rivalLength < length ∨ rivalLength = length ∧ rule ≤ rival

private theorem IsBest.of_iff {one other : Nat → Nat → Prop} {best} (h : IsBest one best)
    (same : ∀ rule length, one rule length ↔ other rule length) : IsBest other best := by
  rwa [← funext fun rule => funext fun length => propext (same rule length)]

private theorem IsBest.extend {earlier : Nat → Nat → Prop} {best threads winner length} (h : IsBest earlier best)
    (shorter : ∀ rule own, earlier rule own → own ≤ length) (wins : Threads.haveWinner threads winner) :
    IsBest (fun rule own => earlier rule own ∨ own = length + 1 ∧ Accepts patterns threads rule [])
      ((winner.map (·, length + 1)).or best) := by
  simp only [Accepts, Regex.matches_nil]
  cases winner <;> simp [Threads.haveWinner] at wins
  · refine h.of_iff fun rule own => ⟨.inl, (·.resolve_right ?_)⟩
    rintro ⟨_, regex, member, nullable⟩
    simp [wins _ _ member] at nullable
  · obtain ⟨_, regex, member, rfl, nullable⟩ := wins.1
    refine ⟨.inr ⟨rfl, regex, member, nullable⟩, ?_⟩
    rintro rival own (old | ⟨rfl, regex, member, nullable⟩)
    · exact .inl (Nat.lt_succ_of_le (shorter _ _ old))
    · exact .inr ⟨rfl, by simpa [nullable] using wins.2 _ _ member⟩

private theorem scanFrom_best (valid : pairing.isValid patterns dfa) (input : List Char) :
    ∀ {state threads length best} {earlier : Nat → Nat → Prop}, pairing.knows state threads → IsBest earlier best →
      (∀ rule own, earlier rule own → own ≤ length) →
      IsBest (fun rule own => earlier rule own ∨
          ∃ more < input.length, own = length + 1 + more ∧ Accepts patterns threads rule (input.take (more + 1)))
        (dfa.scanFrom state length best input) := by
  induction input with
  | nil => exact fun _ h _ => h.of_iff (by simp)
  | cons character rest ih =>
    intro state threads length best earlier known h shorter
    obtain ⟨next, fits, accepts⟩ := follow valid known character
    simp only [Dfa.scanFrom, List.take_succ_cons, ← accepts]
    unfold Pairing.fitsEdge at fits
    split at fits
    next dead =>
      rw [if_pos dead, List.isEmpty_iff.1 fits]
      exact h.of_iff (by simp [Accepts])
    next alive =>
      rw [if_neg alive]
      rw [Bool.and_eq_true] at fits
      refine (ih fits.2 (h.extend (patterns := patterns) shorter fits.1) ?_).of_iff fun rule own => ⟨?_, ?_⟩
      · rintro rule own (old | ⟨rfl, _⟩)
        · exact Nat.le_succ_of_le (shorter _ _ old)
        · exact Nat.le_refl _
      · rintro ((old | ⟨same, h⟩) | ⟨more, bound, same, h⟩)
        · exact .inl old
        · exact .inr ⟨0, Nat.succ_pos _, same, h⟩
        · exact .inr ⟨more + 1, Nat.succ_lt_succ bound, by omega, h⟩
      · rintro (old | ⟨_ | more, bound, same, h⟩)
        · exact .inl (.inl old)
        · exact .inl (.inr ⟨same, h⟩)
        · exact .inr ⟨more, Nat.lt_of_succ_lt_succ bound, by omega, h⟩

private theorem scan_best (valid : pairing.isValid patterns dfa) (mode : Nat) (input : List Char) :
    IsBest (patterns.Match mode input) (dfa.scan mode input) := by
  have known : pairing.knows (dfa.starts.getD mode 0) (patterns.modes.getD mode []) := by
    simp only [Pairing.isValid, Bool.and_eq_true, List.all_eq_true, List.mem_range] at valid
    by_cases h : mode < max patterns.modes.size dfa.starts.size
    · exact valid.1.1.2 mode h
    · simpa only [Array.getD, dif_neg (show ¬ mode < patterns.modes.size by omega),
        dif_neg (show ¬ mode < dfa.starts.size by omega)] using valid.1.2
  refine (scanFrom_best valid input (earlier := fun _ _ => False) (best := none) known (fun _ _ => id) nofun).of_iff
    fun rule length => ⟨?_, ?_⟩
  · rintro (⟨⟨⟩⟩ | ⟨more, bound, same, h⟩)
    obtain rfl : length = more + 1 := by omega
    exact ⟨Nat.succ_pos _, bound, h⟩
  · rintro ⟨positive, bound, h⟩
    obtain ⟨more, rfl⟩ : ∃ more, length = more + 1 := ⟨length - 1, by omega⟩
    exact .inr ⟨more, bound, by omega, h⟩

theorem scan_eq_some (valid : dfa.isValid patterns) {mode input rule length} :
    dfa.scan mode input = some (rule, length) ↔ patterns.Wins mode input rule length := by
  have best := scan_best valid mode input
  refine ⟨fun h => by rwa [h] at best, fun wins => ?_⟩
  rcases found : dfa.scan mode input with _ | ⟨own, ownLength⟩ <;> rw [found] at best
  · exact absurd wins.1 (best _ _)
  · have := best.2 _ _ wins.1
    have := wins.2 _ _ best.1
    simp only [Option.some.injEq, Prod.mk.injEq]; omega

variable {Token : Type} {lexer : Specification Token}

private theorem backwards (token : Option (Positioned Token)) (found tokens : List (Positioned Token)) :
    (token.toList ++ found).reverse ++ tokens = found.reverse ++ (token.toList ++ tokens) := by
  cases token <;> simp

private theorem tokenizeFrom_sound (valid : dfa.isValid lexer.patterns) {modes offset found fuel input all}
    (h : tokenizeFrom lexer dfa modes offset found fuel input = .ok all) :
    ∃ tokens, all = found.reverse ++ tokens ∧ lexer.Cuts modes offset input tokens := by
  fun_induction tokenizeFrom lexer dfa modes offset found fuel input <;> try (cases h; done)
  next finished => cases h; exact ⟨_, List.reverse_cons, .done finished⟩
  next scanned _ _ _ performed ih =>
    obtain ⟨tokens, rfl, cuts⟩ := ih h
    exact ⟨_, backwards .., .next ((scan_eq_some valid).1 scanned) performed cuts⟩

private theorem tokenizeFrom_complete (valid : dfa.isValid lexer.patterns) {modes offset input tokens}
    (cuts : lexer.Cuts modes offset input tokens) : ∀ found fuel, input.length ≤ fuel →
      tokenizeFrom lexer dfa modes offset found fuel input = .ok (found.reverse ++ tokens) := by
  induction cuts with
  | done finished => simp [tokenizeFrom, finished]
  | @next _ _ input _ _ _ _ _ _ wins performed _ ih =>
    intro found fuel enough
    have ⟨positive, bound, _⟩ := wins.1
    obtain ⟨fuel, rfl⟩ : ∃ less, fuel = less + 1 := ⟨fuel - 1, by omega⟩
    have rest := fun found => ih found fuel (by rw [List.length_drop]; omega)
    cases input with
    | nil => exact absurd bound (Nat.not_le_of_gt positive)
    | cons => simp only [tokenizeFrom, (scan_eq_some valid).2 wins, performed, rest, backwards]

theorem tokenize_eq_ok (valid : dfa.isValid lexer.patterns) {text tokens} :
    tokenize lexer dfa text = .ok tokens ↔ lexer.Lexes text tokens := by
  unfold tokenize
  constructor
  · cases ran : tokenizeFrom lexer dfa (0, []) 0 [] text.toList.length text.toList <;> rintro ⟨⟩
    obtain ⟨_, rfl, cuts⟩ := tokenizeFrom_sound valid ran
    exact cuts
  · intro cuts
    rw [tokenizeFrom_complete valid cuts _ _ (Nat.le_refl _)]; rfl

end Lexer
