#include "convert/samples.h"

namespace pw::test {

std::vector<Sample> samples() {
    return {
        // A contextual lexer.
        {R"(%algorithm ll(2) , lalr(2) , ll backtrack
%option accept_prefix condense
%lexer contextual strict_ties ordered
%regex L /[a-z]/
%token A /{L}+/ - /if|b/
%token B 'b' [ followed_by /[\s]|{EOF}/ ]
%token C /<.*>/ [ non_greedy ]
%token END /{EOF}/
%prefer 'if' over A
%whitespace w
%explicit w c
%start s t
s : 'if' ( A |> B ) * C ? END ;
t : 'if' c ;
w : '\x20' | c ;
c : '(' c * ')' ;
)",
         "if ab b (()) <x>", "s('if', 'ab', 'b', '<x>', '')"},
        // Backtracking.
        {R"(%algorithm peg
%option null_ends_repeats include_once
%lexer first whole_input
%declare I [ includes '"' ] `a.b` [ alias "ab" , literal ]
%token `a.b` /(a)(b)?/ -> emit(`a.b`,1) , emit(B,2) , emit(B,empty)
%token B /b(?=b)/ [ first_byte /[a-b]/b , implicit ]
%token I /#"\w"/
%skip /\s/
%hidden h
%collapse n
s : x= h * y= n -> %named( S , %present( ...x , k= y ) ) |> B ;
h : a= `a.b` ! b= ^B B -> %appended( a , b ) ;
n : z= B ? -> %otherwise( %sole( [ z ] ) , "none" ) ;
)",
         "ab ab", "S(['a', 'b'], ['a', 'b'])"},
        // Lexer modes.
        {R"(%algorithm lalr
%option allow_conflicts explicit_precedence keep_unreachable_states
%export prefix "p"
%lexer longest_perl
%declare EOF [ end , alias "end" ] oops [ error ] NEG [ predefined ]
%token N /[0-9]+?/ [ binder s ] {{{ f({{}}) }}}
%skip /#/ [ line_start ] -> push(m)
%mode m [ may_end ] {
 %skip /[^\n]/b
 %skip '\n' -> pop
 %reject <<EOF>> [ message "open" ]
}
%unknown '?' @c {{ g(); }}
%token EOF '$'
%left '+' , %right '^'
%precedence NEG
%type "int" N e
e : l= e '+' r= e %prec '+' -> Add( l , r ) | e '^' e %prec '^' %expect 0 | '-' {{ a }} e %prec NEG | oops
  | '(' list( e , ',' ) ')' | n= N @java {{ b }} -> n ;
%prolog {{ int x; }}
%epilog @java {{ } }}
)",
         "#c\n1+2+3$", "Add(Add('1', '2'), '3')"},
        // Spellings, and odd names.
        {R"(%algorithm ll
%declare id [ spelled 'x' 'y' ] '+' `E'`
%right '+'
`null` : `null`= id `E'` -> `A-B`( `null` ) | `null` '+' `null` | list1( '(' , ',' ) ;
)",
         "yE'", "A-B('y')"},
    };
}

} // namespace pw::test
