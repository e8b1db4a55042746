module
public import Parsewright.Proofs.Complete
public import Parsewright.Proofs.Longest
public import Parsewright.Proofs.Sound

/-! From characters to the tree. -/

public section
namespace Runtime.Exec

variable {Token : Type} {Value : Symbol → Type} {lexer : Lexer.Specification Token} {dfa : Lexer.Dfa}
  {language : Language Token Value} {tables : Tables} {text : String} {value : Value (.nonterminal language.start)}

/-- The rules cut the text into tokens that have a tree with this value. It mentions no table. -/
@[expose] def Means (lexer : Lexer.Specification Token) (language : Language Token Value) (text : String)
    (value : Value (.nonterminal language.start)) : Prop :=
  ∃ (tokens word : _) (tree : StartTree language word),
    lexer.Lexes text tokens ∧ language.Begins word tokens ∧ tree.value = value

theorem text_sound (valid : dfa.isValid lexer.patterns) {logNSteps}
    (h : (Lexer.tokenize lexer dfa text).toOption.bind (parse language tables · logNSteps) = some value) :
    Means lexer language text value := by
  cases lexed : Lexer.tokenize lexer dfa text <;> rw [lexed] at h
  · cases h
  · obtain ⟨word, tree, rest⟩ := parse_sound h
    exact ⟨_, word, tree, (Lexer.tokenize_eq_ok valid).1 lexed, rest⟩

theorem text_iff {claims : Certificate} (valid : dfa.isValid lexer.patterns)
    (complete : claims.isComplete language.grammar tables) :
    (∃ logNSteps, (Lexer.tokenize lexer dfa text).toOption.bind (parse language tables · logNSteps) = some value) ↔
      Means lexer language text value := by
  refine ⟨fun ⟨_, h⟩ => text_sound valid h, ?_⟩
  rintro ⟨tokens, word, tree, lexes, begins, rfl⟩
  refine ⟨tree.size, ?_⟩
  rw [(Lexer.tokenize_eq_ok valid).2 lexes]
  exact parse_complete complete tree begins (Nat.le_of_lt Nat.lt_two_pow_self)

end Runtime.Exec
