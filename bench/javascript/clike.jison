/* The language of languages/clike.pwg. */
%{
const KEYWORDS = new Set(('break case char const continue default do double else float for if int long return ' +
  'sizeof static struct switch unsigned void while').split(' '));
const node = (type, ...children) => ({ type, children });
%}

%lex
%%
[ \t\r\n]+                                          /* skip */
[A-Za-z_][A-Za-z0-9_]*                              return KEYWORDS.has(yytext) ? yytext : 'NAME';
"//"[^\n]*                                          /* skip */
"/*"[\s\S]*?"*/"                                    /* skip */
[-+*/&|]"="                                         return 'UPDATE';
"++"|"--"|"->"|"&&"|"||"|"<<"|">>"|[=!<>]"="        return yytext;
[-+*/%&|^~!<>=?:;,.(){}\[\]]                        return yytext;
[0-9]+\.[0-9]+(?:[eE][-+]?[0-9]+)?[fF]?             return 'LITERAL';
(?:[0][xX][0-9A-Fa-f]+|[0-9]+)[uUlL]*               return 'LITERAL';
\"(?:[^"\\\n]|\\.)*\"                               return 'LITERAL';
\'(?:[^'\\\n]|\\.)+\'                               return 'LITERAL';
<<EOF>>                                             return 'EOF';
/lex

%nonassoc 'if'
%nonassoc 'else'
%right '=' UPDATE
%right '?' ':'
%left '||'
%left '&&'
%left '|'
%left '^'
%left '&'
%left '==' '!='
%left '<' '>' '<=' '>='
%left '<<' '>>'
%left '+' '-'
%left '*' '/' '%'
%right '!' '~'
%left '++' '--' '(' '[' '.' '->'

%%
unit        : items EOF                                  { return node('Unit', $1); } ;
items       :                                            { $$ = []; }
            | items item                                 { $1.push($2); } ;
item        : type declarator '(' ')' block              { $$ = node('Function', $1, $2, [], $5); }
            | type declarator '(' parameters ')' block   { $$ = node('Function', $1, $2, $4, $6); }
            | 'struct' NAME '{' fields '}' ';'           { $$ = node('Struct', $2, $4); }
            | declaration ;
parameters  : parameter                                  { $$ = [$1]; }
            | parameters ',' parameter                   { $1.push($3); } ;
parameter   : type declarator                            { $$ = node('Parameter', $1, $2); } ;
fields      :                                            { $$ = []; }
            | fields declaration                         { $1.push($2); } ;
declaration : type variables ';'                         { $$ = node('Declaration', $1, $2); } ;
variables   : variable                                   { $$ = [$1]; }
            | variables ',' variable                     { $1.push($3); } ;
variable    : declarator                                 { $$ = node('Variable', $1, null); }
            | declarator '=' expr                        { $$ = node('Variable', $1, $3); } ;
declarator  : NAME
            | NAME '[' expr ']'                          { $$ = node('Array', $1, $3); }
            | '*' declarator                             { $$ = node('Pointer', $2); } ;
type        : 'const' type                               { $$ = node('Const', $2); }
            | 'static' type                              { $$ = node('Static', $2); }
            | 'unsigned' type                            { $$ = node('Unsigned', $2); }
            | 'struct' NAME                              { $$ = node('StructType', $2); }
            | 'void' | 'char' | 'int' | 'long' | 'float' | 'double' ;

block       : '{' statements '}'                         { $$ = node('Block', $2); } ;
statements  :                                            { $$ = []; }
            | statements statement                       { $1.push($2); } ;
statement   : block
            | declaration
            | expr ';'
            | 'if' '(' expr ')' statement %prec 'if'     { $$ = node('If', $3, $5); }
            | 'if' '(' expr ')' statement 'else' statement %prec 'else' { $$ = node('If', $3, $5, $7); }
            | 'while' '(' expr ')' statement             { $$ = node('While', $3, $5); }
            | 'do' statement 'while' '(' expr ')' ';'    { $$ = node('Do', $2, $5); }
            | 'for' '(' first option ';' option ')' statement { $$ = node('For', $3, $4, $6, $8); }
            | 'switch' '(' expr ')' block                { $$ = node('Switch', $3, $5); }
            | 'case' expr ':'                            { $$ = node('Case', $2); }
            | 'default' ':'                              { $$ = node('Default'); }
            | 'return' option ';'                        { $$ = node('Return', $2); }
            | 'break' ';'                                { $$ = node('Break'); }
            | 'continue' ';'                             { $$ = node('Continue'); } ;
first       : declaration | option ';' ;
option      :                                            { $$ = null; }
            | expr ;

expr        : expr '=' expr                              { $$ = node('Assign', $2, $1, $3); }
            | expr UPDATE expr                           { $$ = node('Assign', $2, $1, $3); }
            | expr '?' expr ':' expr                     { $$ = node('Choice', $1, $3, $5); }
            | expr '||' expr                             { $$ = node('Binary', $2, $1, $3); }
            | expr '&&' expr                             { $$ = node('Binary', $2, $1, $3); }
            | expr '|' expr                              { $$ = node('Binary', $2, $1, $3); }
            | expr '^' expr                              { $$ = node('Binary', $2, $1, $3); }
            | expr '&' expr                              { $$ = node('Binary', $2, $1, $3); }
            | expr '==' expr                             { $$ = node('Binary', $2, $1, $3); }
            | expr '!=' expr                             { $$ = node('Binary', $2, $1, $3); }
            | expr '<' expr                              { $$ = node('Binary', $2, $1, $3); }
            | expr '>' expr                              { $$ = node('Binary', $2, $1, $3); }
            | expr '<=' expr                             { $$ = node('Binary', $2, $1, $3); }
            | expr '>=' expr                             { $$ = node('Binary', $2, $1, $3); }
            | expr '<<' expr                             { $$ = node('Binary', $2, $1, $3); }
            | expr '>>' expr                             { $$ = node('Binary', $2, $1, $3); }
            | expr '+' expr                              { $$ = node('Binary', $2, $1, $3); }
            | expr '-' expr                              { $$ = node('Binary', $2, $1, $3); }
            | expr '*' expr                              { $$ = node('Binary', $2, $1, $3); }
            | expr '/' expr                              { $$ = node('Binary', $2, $1, $3); }
            | expr '%' expr                              { $$ = node('Binary', $2, $1, $3); }
            | '!' expr %prec '!'                         { $$ = node('Prefix', $1, $2); }
            | '~' expr %prec '!'                         { $$ = node('Prefix', $1, $2); }
            | '-' expr %prec '!'                         { $$ = node('Prefix', $1, $2); }
            | '*' expr %prec '!'                         { $$ = node('Prefix', $1, $2); }
            | '&' expr %prec '!'                         { $$ = node('Prefix', $1, $2); }
            | '++' expr %prec '!'                        { $$ = node('Prefix', $1, $2); }
            | '--' expr %prec '!'                        { $$ = node('Prefix', $1, $2); }
            | expr '++'                                  { $$ = node('Postfix', $2, $1); }
            | expr '--'                                  { $$ = node('Postfix', $2, $1); }
            | expr '(' ')'                               { $$ = node('Call', $1, []); }
            | expr '(' operands ')'                      { $$ = node('Call', $1, $3); }
            | expr '[' expr ']'                          { $$ = node('Index', $1, $3); }
            | expr '.' NAME                              { $$ = node('Field', $1, $3); }
            | expr '->' NAME                             { $$ = node('Arrow', $1, $3); }
            | 'sizeof' '(' type ')'                      { $$ = node('Size', $3); }
            | '(' expr ')'                               { $$ = $2; }
            | NAME
            | LITERAL ;
operands    : expr                                       { $$ = [$1]; }
            | operands ',' expr                          { $1.push($3); } ;
