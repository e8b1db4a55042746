// The language of languages/clike.pwg.
grammar Clike;

start       : item* EOF ;
item        : type declarator '(' (parameter (',' parameter)*)? ')' block
            | 'struct' NAME '{' declaration* '}' ';'
            | declaration
            ;
parameter   : type declarator ;
declaration : type variable (',' variable)* ';' ;
variable    : declarator ('=' expr)? ;
declarator  : '*'* NAME ('[' expr ']')? ;
type        : ('const' | 'static' | 'unsigned')*
              ('struct' NAME | 'void' | 'char' | 'int' | 'long' | 'float' | 'double') ;

block       : '{' statement* '}' ;
statement   : block
            | declaration
            | expr ';'
            | 'if' '(' expr ')' statement ('else' statement)?
            | 'while' '(' expr ')' statement
            | 'do' statement 'while' '(' expr ')' ';'
            | 'for' '(' (declaration | expr? ';') expr? ';' expr? ')' statement
            | 'switch' '(' expr ')' block
            | 'case' expr ':'
            | 'default' ':'
            | 'return' expr? ';'
            | 'break' ';'
            | 'continue' ';'
            ;

expr        : expr ('++' | '--')
            | expr '(' (expr (',' expr)*)? ')'
            | expr '[' expr ']'
            | expr ('.' | '->') NAME
            | ('!' | '~' | '-' | '*' | '&' | '++' | '--') expr
            | expr ('*' | '/' | '%') expr
            | expr ('+' | '-') expr
            | expr ('<<' | '>>') expr
            | expr ('<' | '>' | '<=' | '>=') expr
            | expr ('==' | '!=') expr
            | expr '&' expr
            | expr '^' expr
            | expr '|' expr
            | expr '&&' expr
            | expr '||' expr
            | <assoc=right> expr '?' expr ':' expr
            | <assoc=right> expr ('=' | '+=' | '-=' | '*=' | '/=' | '&=' | '|=') expr
            | 'sizeof' '(' type ')'
            | '(' expr ')'
            | (NAME | INTEGER | REAL | STRING | CHARACTER)
            ;

NAME      : [A-Za-z_] [A-Za-z0-9_]* ;
INTEGER   : ([0-9]+ | '0' [xX] [0-9A-Fa-f]+) [uUlL]* ;
REAL      : [0-9]+ '.' [0-9]+ ([eE] [-+]? [0-9]+)? [fF]? ;
STRING    : '"' (~["\\\n] | '\\' .)* '"' ;
CHARACTER : '\'' (~['\\\n] | '\\' .)+ '\'' ;
BLANKS    : [ \t\r\n]+ -> skip ;
LINE      : '//' ~[\n]* -> skip ;
COMMENT   : '/*' .*? '*/' -> skip ;
