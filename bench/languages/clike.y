/* Recognises the language of clike.pwg, and builds nothing. */
%define api.pure full
%param {Cursor* cursor}

%token NAME INTEGER REAL STRING CHARACTER
%token STRUCT CONST STATIC UNSIGNED VOID CHAR INT LONG FLOAT DOUBLE
%token WHILE DO FOR SWITCH CASE DEFAULT RETURN BREAK CONTINUE SIZEOF

%precedence IF
%precedence ELSE
%right '=' COMPOUND_ASSIGN
%right '?' ':'
%left OR
%left AND
%left '|'
%left '^'
%left '&'
%left EQUAL UNEQUAL
%left '<' '>' AT_MOST AT_LEAST
%left LEFT RIGHT
%left '+' '-'
%left '*' '/' '%'
%precedence '!'
%precedence INCREMENT DECREMENT '(' '[' '.' ARROW

%%

unit         : %empty | unit item ;
item         : type declarator '(' ')' block
             | type declarator '(' parameters ')' block
             | STRUCT NAME '{' declarations '}' ';'
             | declaration
             ;
parameters   : type declarator | parameters ',' type declarator ;
declarations : %empty | declarations declaration ;
declaration  : type variables ';' ;
variables    : variable | variables ',' variable ;
variable     : declarator | declarator '=' expr ;
declarator   : NAME | NAME '[' expr ']' | '*' declarator ;
type         : CONST type | STATIC type | UNSIGNED type | STRUCT NAME
             | VOID | CHAR | INT | LONG | FLOAT | DOUBLE
             ;

block        : '{' statements '}' ;
statements   : %empty | statements statement ;
statement    : block
             | declaration
             | expr ';'
             | IF '(' expr ')' statement %prec IF
             | IF '(' expr ')' statement ELSE statement
             | WHILE '(' expr ')' statement
             | DO statement WHILE '(' expr ')' ';'
             | FOR '(' start optional ';' optional ')' statement
             | SWITCH '(' expr ')' block
             | CASE expr ':'
             | DEFAULT ':'
             | RETURN optional ';'
             | BREAK ';'
             | CONTINUE ';'
             ;
start        : declaration | optional ';' ;
optional     : %empty | expr ;

expr         : expr '=' expr | expr COMPOUND_ASSIGN expr
             | expr '?' expr ':' expr
             | expr OR expr | expr AND expr | expr '|' expr | expr '^' expr | expr '&' expr
             | expr EQUAL expr | expr UNEQUAL expr
             | expr '<' expr | expr '>' expr | expr AT_MOST expr | expr AT_LEAST expr
             | expr LEFT expr | expr RIGHT expr
             | expr '+' expr | expr '-' expr | expr '*' expr | expr '/' expr | expr '%' expr
             | '!' expr | '~' expr %prec '!' | '-' expr %prec '!' | '*' expr %prec '!' | '&' expr %prec '!'
             | INCREMENT expr %prec '!' | DECREMENT expr %prec '!'
             | expr INCREMENT | expr DECREMENT
             | expr '(' ')' | expr '(' arguments ')'
             | expr '[' expr ']' | expr '.' NAME | expr ARROW NAME
             | SIZEOF '(' type ')'
             | '(' expr ')'
             | NAME | INTEGER | REAL | STRING | CHARACTER
             ;
arguments    : expr | arguments ',' expr ;
