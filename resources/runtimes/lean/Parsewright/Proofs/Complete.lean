module
public import Parsewright.Proofs.Certificate
public import Parsewright.Proofs.Reference

/-! Completeness: by induction on a tree, a state whose item expects it reads its word and pushes that very tree. -/

public section
namespace Runtime.Exec
open Certificate

variable {Token : Type} {Value : Symbol → Type} {language : Language Token Value} {tables : Tables}
  {claims : Certificate}

private theorem covers (complete : claims.isComplete language.grammar tables) (rule : Fin language.rules.size) :
    claims.coversProduction rule ⟨(language.rule rule).left, (language.rule rule).right⟩ := by
  simp only [isComplete, Bool.and_eq_true, List.all_eq_true] at complete
  rw [← production_of_rule]
  exact complete.1.2 ⟨rule, by simp⟩ (List.mem_finRange _)

private theorem served (complete : claims.isComplete language.grammar tables) {state item}
    (holds : claims.Holds language.grammar state item) : claims.serves language.grammar tables state item := by
  have checked : claims.servesState language.grammar tables state := by
    by_cases h : state < claims.states.size
    · simp only [isComplete, Bool.and_eq_true, List.all_eq_true, List.mem_range] at complete
      exact complete.2 state h
    · simp [servesState, items, Array.getD, h]
  simp only [servesState, Bool.and_eq_true, List.all_eq_true] at checked
  obtain ⟨production, dot, lookaheads⟩ := item
  obtain member | ⟨rfl, known, member⟩ := holds
  · exact checked.1 _ member
  · let rule : Fin language.rules.size := ⟨production, size_productions language ▸ known⟩
    have listed := covers complete rule
    rw [← production_of_rule] at listed
    simp only [coversProduction, Bool.and_eq_true, List.contains_iff_mem] at listed
    exact checked.2 _ member _ listed.2

private theorem holds_of_kernel {grammar state production dot lookaheads}
    (h : claims.hasInKernel state ⟨production, dot, lookaheads⟩) :
    ∃ more, claims.Holds grammar state ⟨production, dot, more⟩ ∧ isSubset lookaheads more := by
  simp only [hasInKernel, List.any_eq_true, Bool.and_eq_true, beq_iff_eq] at h
  obtain ⟨⟨_, _, more⟩, member, ⟨rfl, rfl⟩, subset⟩ := h
  exact ⟨more, .inl member, subset⟩

private theorem firstOf_cases {symbols after bit} (h : (claims.firstOf symbols after).testBit bit) :
    (claims.firstOf symbols 0).testBit bit ∨ symbols.all claims.isNullable ∧ after.testBit bit := by
  induction symbols with
  | nil => exact .inr ⟨rfl, h⟩
  | cons symbol rest ih =>
    cases symbol with
    | terminal number => exact .inl h
    | nonterminal number =>
      simp only [firstOf, List.foldr_cons, firstOfSymbol, Nat.testBit_or, Bool.or_eq_true, List.all_cons] at h ih ⊢
      cases nullable : claims.isNullable (.nonterminal number) <;> simp only [nullable] at h ⊢
      · exact .inl h
      · exact h.elim (.inl ∘ .inl) fun h => (ih h).imp .inr id

/-- The next token is in the set. -/
private def Expects (language : Language Token Value) (set : Nat) (input : List (Positioned Token)) : Prop :=
  set.testBit (language.kind (peek language input))

mutual
private theorem tree_first (complete : claims.isComplete language.grammar tables) :
    ∀ {symbol} (tree : Tree language symbol) {after input rest}, Reads language tree.word input rest →
      Expects language after rest → Expects language (claims.firstOfSymbol symbol after) input
  | _, .leaf token, _, _, _, reads, _ => by
    obtain ⟨rfl, _⟩ := reads
    exact Nat.testBit_two_pow_self
  | _, .node rule children, _, _, _, reads, expected => by
    have covered := covers complete rule
    simp only [coversProduction, Bool.and_eq_true, Bool.or_eq_true] at covered
    simp only [Expects, firstOfSymbol, Nat.testBit_or, Bool.or_eq_true]
    obtain first | ⟨empty, after⟩ := firstOf_cases (forest_first complete children reads expected)
    · exact .inl (of_isSubset covered.1.2 first)
    · rw [if_pos (covered.1.1.resolve_left (by rw [empty]; nofun))]
      exact .inr after

private theorem forest_first (complete : claims.isComplete language.grammar tables) :
    ∀ {symbols} (forest : Forest language symbols) {after input rest}, Reads language forest.word input rest →
      Expects language after rest → Expects language (claims.firstOf symbols after) input
  | _, .nil, _, _, _, reads, expected => by cases reads; exact expected
  | _, .cons first others, _, _, _, reads, expected =>
    have ⟨_, head, tail⟩ := reads_append.1 reads
    tree_first complete first head (forest_first complete others tail expected)
end

/-- So many steps lead from one stack and input to another. -/
private def Leads (tables : Tables) (steps : Nat) (stack : Stack (Tree language)) (input : List (Positioned Token))
    (after : Stack (Tree language)) (rest : List (Positioned Token)) : Prop :=
  ∀ more, loop tables (treeBuilder language) (more + steps) stack input =
    loop tables (treeBuilder language) more after rest

private theorem Leads.trans {one two} {first second third : Stack (Tree language)} {input middle rest}
    (head : Leads tables one first input second middle) (tail : Leads tables two second middle third rest) :
    Leads tables (one + two) first input third rest := fun more => by
  rw [← tail more, ← head]; congr 1; omega

private theorem move_at_end (complete : claims.isComplete language.grammar tables) {state production dot set input}
    (holds : claims.Holds language.grammar state ⟨production, dot, set⟩)
    (atEnd : (language.grammar.right production).drop dot = []) (expected : Expects language set input) :
    (tables.row state).move (language.kind (peek language input)) = .reduce production := by
  have checked := served complete holds
  simp only [serves, atEnd, List.all_eq_true, List.mem_range, Bool.or_eq_true, beq_iff_eq] at checked
  exact (checked _ (language.terminal _).isTerminal).resolve_right (by rw [expected]; nofun)

mutual
private theorem tree_run (complete : claims.isComplete language.grammar tables) :
    ∀ {symbol} (tree : Tree language symbol) {stack : Stack (Tree language)} {target set input rest},
      (tables.row stack.state).edge symbol = some target → claims.predicts stack.state symbol set →
      Reads language tree.word input rest → Expects language set rest →
      Leads tables tree.size stack input (.push target symbol tree stack) rest
  | _, .leaf token, stack, target, _, input, _, edge, _, reads, _ => fun more => by
    obtain ⟨rfl, rfl⟩ := reads
    simp only [Row.edge] at edge
    split at edge <;> cases edge
    next shifts => simp only [Tree.size, loop, step, shifts]; rfl
  | _, .node rule children, stack, target, _, input, rest, edge, predicted, reads, expected => by
    simp only [predicts, List.any_eq_true, Bool.and_eq_true, beq_iff_eq] at predicted
    obtain ⟨⟨_, set⟩, member, rfl, subset⟩ := predicted
    have holds : claims.Holds language.grammar stack.state ⟨rule, 0, set⟩ :=
      .inr ⟨rfl, by simp, by rw [production_of_rule]; exact member⟩
    obtain ⟨after, trees, leads, popped, same, move⟩ :=
      forest_run complete children holds (right_of_rule language rule) reads (of_isSubset subset expected)
    refine leads.trans (two := 1) fun more => ?_
    simp only [Row.edge] at edge
    simp only [loop, step, move, rule.isLt, dite_true, reduce, Fin.eta, popped, edge, treeBuilder, same]

private theorem forest_run (complete : claims.isComplete language.grammar tables) :
    ∀ {symbols} (forest : Forest language symbols) {stack : Stack (Tree language)} {production dot set input rest},
      claims.Holds language.grammar stack.state ⟨production, dot, set⟩ →
      (language.grammar.right production).drop dot = symbols →
      Reads language forest.word input rest → Expects language set rest →
      ∃ after trees, Leads tables forest.size stack input after rest ∧ after.pop symbols = some (trees, stack) ∧
        forestOf trees = forest ∧
        (tables.row after.state).move (language.kind (peek language rest)) = .reduce production
  | _, .nil, stack, _, _, _, _, _, holds, dropped, reads, expected => by
    cases reads
    exact ⟨stack, (), fun _ => rfl, rfl, rfl, move_at_end complete holds dropped expected⟩
  | _, .cons first others, stack, _, _, _, _, _, holds, dropped, reads, expected => by
    obtain ⟨middle, head, tail⟩ := reads_append.1 reads
    have checked := served complete holds
    simp only [serves, dropped, Bool.and_eq_true, Option.any_eq_true] at checked
    obtain ⟨⟨target, edge, advanced⟩, predicted⟩ := checked
    obtain ⟨more, holds, subset⟩ := holds_of_kernel (grammar := language.grammar) advanced
    obtain ⟨after, trees, leads, popped, same, move⟩ :=
      forest_run complete others (stack := .push target _ first stack) holds
        (by rw [← List.tail_drop, dropped]; rfl) tail (of_isSubset subset expected)
    exact ⟨after, (first, trees),
      (tree_run complete first edge predicted head (forest_first complete others tail expected)).trans leads,
      by simp [Stack.pop, popped], by simp [forestOf, same], move⟩
end

private theorem leaf_for {token : Positioned Token} {number} (h : language.kind token = number) :
    ∃ leaf : Tree language (.terminal number), leaf.word = [token] ∧ leaf.size = 1 := by
  subst h; exact ⟨.leaf token, rfl, rfl⟩

theorem parseTree_complete (complete : claims.isComplete language.grammar tables) {word input logNSteps}
    (tree : StartTree language word) (begins : language.Begins word input) (fuel : tree.size ≤ 2 ^ logNSteps) :
    parseTree language tables input logNSteps = some tree.tree := by
  obtain ⟨tree, last, ends, rfl⟩ := tree
  obtain ⟨rest, reads⟩ := begins_iff_reads.1 begins
  obtain ⟨leaf, word, size⟩ := leaf_for (number := language.kind (.dummy language.eof)) ends
  have initial := complete
  simp only [isComplete, Bool.and_eq_true, size_productions] at initial
  obtain ⟨set, holds, subset⟩ := holds_of_kernel (grammar := language.grammar) initial.1.1
  obtain ⟨after, ⟨found, others⟩, leads, popped, same, move⟩ :=
    forest_run complete (.cons tree (.cons leaf .nil)) (stack := .bottom) (input := input) (rest := rest) holds
      (right_of_accept language (Nat.lt_irrefl _)) (by simpa [Forest.word, word] using reads)
      (of_isSubset subset (by rw [Nat.testBit_two_pow_sub_one]; exact decide_eq_true (language.terminal _).isTerminal))
  obtain rfl : found = tree := (Forest.cons.inj same).1
  obtain ⟨more, steps⟩ : ∃ more, 2 ^ logNSteps = more + 1 + (Forest.cons found (.cons leaf .nil)).size :=
    ⟨2 ^ logNSteps - (found.size + 2), by simp only [StartTree.size] at fuel; simp only [Forest.size]; omega⟩
  rw [parseTree, steps, leads]
  simp only [loop, step, move, Nat.lt_irrefl, dite_false, accept, popped, Outcome.value?]

theorem parse_complete (complete : claims.isComplete language.grammar tables) {word input logNSteps}
    (tree : StartTree language word) (begins : language.Begins word input) (fuel : tree.size ≤ 2 ^ logNSteps) :
    parse language tables input logNSteps = some tree.value := by
  rw [parse_eq_fold, parseTree_complete complete tree begins fuel]; rfl

theorem _root_.Runtime.Language.begins_self (language : Language Token Value) (word) : language.Begins word word :=
  ⟨0, by simp⟩

theorem unambiguous (complete : claims.isComplete language.grammar tables) {word}
    (one other : StartTree language word) : one = other := by
  have enough := Nat.lt_two_pow_self (n := one.size + other.size)
  have found := parseTree_complete complete (logNSteps := one.size + other.size) one (language.begins_self _) (by omega)
  rw [parseTree_complete complete other (language.begins_self _) (by omega)] at found
  obtain ⟨tree, last, _, rfl⟩ := one
  obtain ⟨_, _, _, same⟩ := other
  cases found
  cases List.append_cancel_left same
  rfl

end Runtime.Exec
