module
public import Parsewright.Driver

/-! The reference parser builds a typed tree and runs no action. Any other run is a fold of it. -/

@[expose] public section
namespace Runtime.Exec

variable {Token : Type} {Value Family : Symbol → Type} {language : Language Token Value}

def forestOf : {symbols : List Symbol} → Each (Tree language) symbols → Forest language symbols
  | [], _ => .nil
  | _ :: _, (first, others) => .cons first (forestOf others)

def treeBuilder (language : Language Token Value) : Builder language (Tree language) where
  leaf := .leaf
  node rule children := .node rule (forestOf children)

/-- Its type says that what it gives is a derivation of the start symbol. -/
def parseTree (language : Language Token Value) (tables : Tables) (input : List (Positioned Token))
    (logNSteps : Nat) : Option (Tree language (.nonterminal language.start)) :=
  (loop tables (treeBuilder language) (2 ^ logNSteps) .bottom input).value?

variable (tables : Tables) (builder : Builder language Family)

def Stack.fold : Stack (Tree language) → Stack Family
  | .bottom => .bottom
  | .push state symbol tree below => .push state symbol (tree.fold builder) below.fold

@[simp] theorem Stack.state_fold (stack : Stack (Tree language)) : (stack.fold builder).state = stack.state := by
  cases stack <;> rfl

theorem Stack.pop_fold (stack : Stack (Tree language)) (symbols : List Symbol) :
    (stack.fold builder).pop symbols =
      (stack.pop symbols).map fun popped => ((forestOf popped.1).fold builder, popped.2.fold builder) := by
  induction symbols with
  | nil => rfl
  | cons wanted rest ih =>
    simp only [pop, ih]
    rcases stack.pop rest with _ | ⟨others, _ | ⟨state, symbol, tree, below⟩⟩
    · rfl
    · rfl
    · by_cases h : symbol = wanted
      · subst h; simp [fold, forestOf, Forest.fold]
      · simp [fold, h]

theorem reduce_fold (rule : Fin language.rules.size) (stack : Stack (Tree language)) :
    reduce tables builder rule (stack.fold builder) =
      (reduce tables (treeBuilder language) rule stack).map (·.fold builder) := by
  simp only [reduce, Stack.pop_fold]
  rcases stack.pop (language.rule rule).right with _ | ⟨children, below⟩
  · rfl
  · simp only [Option.map_some, Stack.state_fold]
    cases (tables.row below.state).goto (language.rule rule).left <;> rfl

theorem accept_fold (stack : Stack (Tree language)) :
    accept language (stack.fold builder) = (accept language stack).map (·.fold builder) := by
  simp only [accept, Stack.pop_fold]
  rcases stack.pop _ with _ | ⟨⟨_, _⟩, _ | _⟩ <;> rfl

theorem loop_fold (steps : Nat) (stack : Stack (Tree language)) (input : List (Positioned Token)) :
    loop tables builder steps (stack.fold builder) input =
      (loop tables (treeBuilder language) steps stack input).map (·.fold builder) := by
  induction steps generalizing stack input with
  | zero => rfl
  | succ steps ih =>
    simp only [loop, step, Stack.state_fold]
    cases (tables.row stack.state).move (language.kind (peek language input)) with
    | error => rfl
    | shift target => exact ih (.push target _ (.leaf _) stack) _
    | reduce rule =>
      by_cases h : rule < language.rules.size
      · simp only [h, dite_true, reduce_fold]
        cases reduce tables (treeBuilder language) ⟨rule, h⟩ stack
        · rfl
        · exact ih _ _
      · simp only [h, dite_false, accept_fold]

theorem parse_eq_fold (input : List (Positioned Token)) (logNSteps : Nat) :
    parse language tables input logNSteps =
      (parseTree language tables input logNSteps).map fun tree => (tree.fold language.evaluator).2 := by
  have := loop_fold tables language.evaluator (2 ^ logNSteps) .bottom input
  simp only [Stack.fold] at this
  simp only [parse, execute, parseTree, this]
  cases loop tables (treeBuilder language) (2 ^ logNSteps) .bottom input <;> rfl

theorem parse_eq_run (input : List (Positioned Token)) (logNSteps : Nat) (value : Value (.nonterminal language.start)) :
    parse language tables input logNSteps = some value ↔
      ∃ span, run language tables input logNSteps = .ok (span, value) := by
  unfold parse run
  cases execute language tables input logNSteps <;> simp [Outcome.value?, Prod.ext_iff]

theorem diagnose_run_agrees (input : List (Positioned Token)) (logNSteps : Nat) :
    (diagnose language tables input logNSteps).toResult = run language tables input logNSteps := by
  simp only [diagnose, run]
  cases execute language tables input logNSteps <;> rfl

/-- Reading `word` from the padded input leaves `rest`. -/
def Reads (language : Language Token Value) : (word input rest : List (Positioned Token)) → Prop
  | [], input, rest => input = rest
  | token :: word, input, rest => peek language input = token ∧ Reads language word input.tail rest

theorem reads_append {first second input rest : List (Positioned Token)} :
    Reads language (first ++ second) input rest ↔
      ∃ middle, Reads language first input middle ∧ Reads language second middle rest := by
  induction first generalizing input with
  | nil => simp [Reads]
  | cons token first ih => simp [Reads, ih, and_assoc]

theorem begins_iff_reads {word input : List (Positioned Token)} :
    language.Begins word input ↔ ∃ rest, Reads language word input rest := by
  induction word generalizing input with
  | nil => simp [Language.Begins, Reads]
  | cons token word ih =>
    simp only [Reads, exists_and_left, ← ih, Language.Begins]
    cases input with
    | cons next input => simp [peek, eq_comm]
    | nil =>
      constructor
      · rintro ⟨_ | count, h⟩
        · simp at h
        · simp [List.replicate_succ] at h
          exact ⟨h.1.symm, count, by simpa using h.2⟩
      · rintro ⟨rfl, count, h⟩
        exact ⟨count + 1, by simpa [List.replicate_succ, peek] using h⟩

end Runtime.Exec
