module
public import Parsewright.Proofs.Reference

/-! Soundness holds for any tables, as the leaves on the stack are always what has been read. -/

public section
namespace Runtime.Exec

variable {Token : Type} {Value : Symbol → Type} {language : Language Token Value} {tables : Tables}

private def Stack.word : Stack (Tree language) → List (Positioned Token)
  | .bottom => []
  | .push _ _ tree below => below.word ++ tree.word

private theorem Stack.word_pop {stack : Stack (Tree language)} {symbols children below}
    (h : stack.pop symbols = some (children, below)) : stack.word = below.word ++ (forestOf children).word := by
  induction symbols generalizing below with
  | nil => cases h; simp [forestOf, Forest.word]
  | cons wanted rest ih =>
    unfold pop at h
    split at h
    next popped =>
      split at h
      next same => subst same; cases h; simp [ih popped, word, forestOf, Forest.word]
      · cases h
    · cases h

private theorem reduce_word {rule} {stack after : Stack (Tree language)}
    (h : reduce tables (treeBuilder language) rule stack = some after) : after.word = stack.word := by
  unfold reduce at h
  split at h
  · cases h
  next popped =>
    split at h <;> cases h
    exact (Stack.word_pop popped).symm

private theorem leaf_of_terminal {symbol number} (tree : Tree language symbol) (h : symbol = .terminal number) :
    ∃ token, language.kind token = number ∧ tree.word = [token] := by
  cases tree <;> cases h
  exact ⟨_, rfl, rfl⟩

private theorem accept_word {stack : Stack (Tree language)} {tree} (h : accept language stack = .ok tree) :
    ∃ start : StartTree language stack.word, start.tree = tree := by
  unfold accept at h
  split at h <;> cases h
  next others popped =>
    obtain ⟨leaf, ⟨⟩⟩ := others
    obtain ⟨last, ends, word⟩ := leaf_of_terminal leaf rfl
    exact ⟨⟨tree, last, ends, by simp [Stack.word_pop popped, Stack.word, forestOf, Forest.word, word]⟩, rfl⟩

private theorem loop_sound {steps} {stack : Stack (Tree language)} {input rest tree}
    (read : Reads language stack.word input rest) (h : loop tables (treeBuilder language) steps stack rest = .ok tree) :
    ∃ (word : _) (start : StartTree language word), language.Begins word input ∧ start.tree = tree := by
  induction steps generalizing stack rest with
  | zero => cases h
  | succ steps ih =>
    simp only [loop, step] at h
    generalize (tables.row stack.state).move _ = move at h
    cases move with
    | error => cases h
    | shift target =>
      exact ih (stack := .push target _ (.leaf (peek language rest)) stack) (rest := rest.tail)
        (reads_append.2 ⟨rest, read, rfl, rfl⟩) h
    | reduce rule =>
      by_cases known : rule < language.rules.size
      · simp only [known, dite_true] at h
        cases reduced : reduce tables (treeBuilder language) ⟨rule, known⟩ stack <;> simp only [reduced] at h
        · cases h
        · exact ih (reduce_word reduced ▸ read) h
      · simp only [known, dite_false] at h
        obtain ⟨start, same⟩ := accept_word h
        exact ⟨_, start, begins_iff_reads.2 ⟨_, read⟩, same⟩

theorem parse_sound {input logNSteps value} (h : parse language tables input logNSteps = some value) :
    ∃ (word : _) (tree : StartTree language word), language.Begins word input ∧ tree.value = value := by
  rw [parse_eq_fold, parseTree] at h
  cases ran : loop tables (treeBuilder language) (2 ^ logNSteps) .bottom input <;> rw [ran] at h <;> cases h
  obtain ⟨word, start, begins, rfl⟩ := loop_sound (stack := .bottom) (input := input) rfl ran
  exact ⟨word, start, begins, rfl⟩

end Runtime.Exec
