module
public import Parsewright.Proofs.Certificate

/-! Safety: what stands before the dot of an item of the top state is on the stack. -/

public section
namespace Runtime.Exec
open Certificate

variable {Token : Type} {Value Family : Symbol → Type} {language : Language Token Value} {tables : Tables}
  {claims : Certificate} {grammar : Grammar}

private theorem safe_state (safe : claims.isSafe grammar tables) (state : Nat) :
    claims.isSafeState grammar tables state := by
  simp only [isSafe, Bool.and_eq_true, List.all_eq_true, List.mem_range] at safe
  by_cases h : state < max tables.rows.size claims.states.size
  · exact safe.2 state h
  · have row : tables.row state = {} := by simp [Tables.row, Array.getD]; omega
    have items : claims.items state = {} := by simp [Certificate.items, Array.getD]; omega
    simp [isSafeState, row, items, Row.move, isSafeMove]

/-- The stack is a path of checked edges. -/
private def IsPath (claims : Certificate) (grammar : Grammar) : Stack Family → Prop
  | .bottom => True
  | .push state symbol _ below => claims.isSafeEdge grammar below.state symbol state ∧ IsPath claims grammar below

private theorem kernel_of_core {state production dot} (h : claims.hasCore grammar state production dot) :
    (∃ item ∈ (claims.items state).kernel, item.production = production ∧ item.dot = dot) ∨
      dot = 0 ∧ ∃ h : production < grammar.productions.size,
        ∃ prediction ∈ (claims.items state).predicted, prediction.1 = grammar.productions[production].left := by
  simp only [hasCore, Bool.or_eq_true, Bool.and_eq_true, List.any_eq_true, beq_iff_eq] at h
  refine h.imp id fun ⟨first, h⟩ => ⟨first, ?_⟩
  split at h
  next known => exact ⟨known, by simpa only [List.any_eq_true, beq_iff_eq] using h⟩
  · cases h

/-- Only the initial state has a kernel item with the dot first, and it has no other. -/
private theorem kernel_item (safe : claims.isSafe grammar tables) {stack : Stack Family}
    (path : IsPath claims grammar stack) {item} (member : item ∈ (claims.items stack.state).kernel) :
    (stack = .bottom ∧ item.dot = 0 ∧ item.production = grammar.productions.size) ∨
      item.dot ≠ 0 ∧ ∃ state symbol value below, stack = .push state symbol value below ∧
        (grammar.right item.production)[item.dot - 1]? = some symbol ∧
        claims.hasCore grammar below.state item.production (item.dot - 1) := by
  cases stack with
  | bottom =>
    simp only [isSafe, Bool.and_eq_true, List.all_eq_true, beq_iff_eq] at safe
    exact .inl ⟨rfl, safe.1 item member⟩
  | push state symbol value below =>
    have edge := path.1
    simp only [isSafeEdge, Bool.and_eq_true, List.all_eq_true, beq_iff_eq, bne_iff_ne] at edge
    obtain ⟨⟨moved, same⟩, core⟩ := edge.2 item member
    exact .inr ⟨moved, _, _, _, _, rfl, same, core⟩

private theorem pop_safe (safe : claims.isSafe grammar tables) {stack : Stack Family}
    (path : IsPath claims grammar stack) {production}
    (core : claims.hasCore grammar stack.state production (grammar.right production).length) :
    ∀ symbols dot, (grammar.right production).drop dot = symbols → dot ≤ (grammar.right production).length →
      ∃ children below, stack.pop symbols = some (children, below) ∧ IsPath claims grammar below ∧
        claims.hasCore grammar below.state production dot := by
  intro symbols
  induction symbols with
  | nil =>
    intro dot empty bound
    obtain rfl : dot = (grammar.right production).length := by
      have := List.drop_eq_nil_iff.1 empty; omega
    exact ⟨(), stack, rfl, path, core⟩
  | cons wanted rest ih =>
    intro dot dropped _
    have next : (grammar.right production)[dot]? = some wanted := by rw [← List.head?_drop, dropped]; rfl
    obtain ⟨others, middle, popped, path, core⟩ :=
      ih (dot + 1) (by rw [← List.tail_drop, dropped]; rfl) (List.getElem?_eq_some_iff.1 next).1
    obtain ⟨item, member, rfl, moved⟩ | ⟨⟨⟩, _⟩ := kernel_of_core core
    obtain ⟨_, first, _⟩ | ⟨_, state, symbol, value, below, rfl, same, earlier⟩ := kernel_item safe path member
    · omega
    · simp only [moved, Nat.add_sub_cancel, next, Option.some.injEq] at same earlier
      subst same
      exact ⟨(value, others), below, by simp [Stack.pop, popped], path.2, earlier⟩

private theorem reduce_safe (safe : claims.isSafe language.grammar tables) (builder : Builder language Family)
    {stack : Stack Family} (path : IsPath claims language.grammar stack) (rule : Fin language.rules.size)
    (core : claims.hasCore language.grammar stack.state rule (language.grammar.right rule).length) :
    ∃ after, reduce tables builder rule stack = some after ∧ IsPath claims language.grammar after := by
  obtain ⟨children, below, popped, path, core⟩ :=
    pop_safe safe path core (language.rule rule).right 0 (right_of_rule language rule) (Nat.zero_le _)
  obtain ⟨item, member, same, first⟩ | ⟨_, _, prediction, member, same⟩ := kernel_of_core core
  · obtain ⟨_, _, last⟩ | ⟨moved, _⟩ := kernel_item safe path member
    · have := rule.isLt; rw [size_productions] at last; omega
    · exact absurd first moved
  have checked := safe_state safe below.state
  simp only [isSafeState, Bool.and_eq_true, List.all_eq_true, List.mem_range] at checked
  obtain ⟨target, goto⟩ := Option.isSome_iff_exists.1 (checked.2 prediction member)
  have inRow : prediction.1 < (tables.row below.state).gotos.size := by
    apply Decidable.by_contra; intro outside; simp [Row.goto, Array.getD, outside] at goto
  have edge := checked.1.2 _ inRow
  rw [goto] at edge
  rw [same, production_of_rule] at goto edge
  exact ⟨.push target _ (builder.node rule children) below, by simp only [reduce, popped, goto], edge, path⟩

private theorem accept_safe (safe : claims.isSafe language.grammar tables) {stack : Stack Family}
    (path : IsPath claims language.grammar stack) {production} (last : ¬ production < language.rules.size)
    (core : claims.hasCore language.grammar stack.state production (language.grammar.right production).length) :
    ∃ value, accept language stack = .ok value := by
  obtain ⟨⟨value, _⟩, below, popped, path, core⟩ :=
    pop_safe safe path core _ 0 (right_of_accept language last) (Nat.zero_le _)
  obtain ⟨item, member, _, first⟩ | ⟨_, known, _⟩ := kernel_of_core core
  · obtain ⟨rfl, _⟩ | ⟨moved, _⟩ := kernel_item safe path member
    · exact ⟨value, by simp only [accept, popped]⟩
    · exact absurd first moved
  · exact absurd (size_productions language ▸ known) last

private theorem loop_safe (safe : claims.isSafe language.grammar tables) (builder : Builder language Family)
    (steps : Nat) {stack : Stack Family} (path : IsPath claims language.grammar stack) (input message) :
    loop tables builder steps stack input ≠ .internal message := by
  induction steps generalizing stack input with
  | zero => nofun
  | succ steps ih =>
    have checked := safe_state safe stack.state
    simp only [isSafeState, Bool.and_eq_true, List.all_eq_true, List.mem_range] at checked
    have allowed := checked.1.1 (language.kind (peek language input)) (language.terminal _).isTerminal
    simp only [loop, step]
    generalize (tables.row stack.state).move _ = move at allowed
    cases move with
    | error => nofun
    | shift target => exact ih (stack := .push ..) ⟨allowed, path⟩ _
    | reduce rule =>
      by_cases known : rule < language.rules.size
      · obtain ⟨after, reduced, path⟩ := reduce_safe safe builder path ⟨rule, known⟩ allowed
        simpa only [known, dite_true, reduced] using ih path _
      · obtain ⟨value, accepted⟩ := accept_safe safe path known allowed
        simp [known, accepted]

theorem run_errFree (safe : claims.isSafe language.grammar tables) (input logNSteps) :
    (run language tables input logNSteps).ErrFree := by
  have := loop_safe safe language.evaluator (2 ^ logNSteps) (stack := .bottom) trivial input
  simp only [run, execute]
  generalize loop .. = outcome at this
  cases outcome <;> first | trivial | exact this _ rfl

theorem Result.ErrFree.ne_err {α : Type} {result : Result α} (h : result.ErrFree) (message : String) :
    result ≠ .err message := by
  rintro rfl; exact h

end Runtime.Exec
