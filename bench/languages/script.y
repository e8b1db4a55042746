/* Recognises the language of script.pwg, and builds nothing. */
%define api.pure full
%param {Cursor* cursor}

%token NAME NUMBER STRING COMPARISON CONCATENATE
%token LET DEF END IF THEN ELIF ELSE WHILE DO FOR IN RETURN BREAK OR AND NOT NIL TRUE FALSE

%%

block      : %empty | block statement ;
statement  : LET names '=' exprs
           | place '=' expr
           | call
           | DEF NAME '(' ')' block END | DEF NAME '(' names ')' block END
           | IF branches END | IF branches ELSE block END
           | WHILE expr DO block END
           | FOR names IN expr DO block END
           | RETURN expr
           | BREAK
           ;
branches   : expr THEN block | branches ELIF expr THEN block ;
names      : NAME | names ',' NAME ;
exprs      : expr | exprs ',' expr ;
place      : NAME | prefix '.' NAME | prefix '[' expr ']' ;
call       : prefix '(' ')' | prefix '(' exprs ')' ;
prefix     : place | call ;

expr       : both | expr OR both ;
both       : negation | both AND negation ;
negation   : comparison | NOT negation ;
comparison : sum | sum COMPARISON sum ;
sum        : product | sum '+' product | sum '-' product | sum CONCATENATE product ;
product    : signed | product '*' signed | product '/' signed | product '%' signed ;
signed     : atom | '-' signed ;
atom       : prefix | NUMBER | STRING | NIL | TRUE | FALSE
           | '(' expr ')' | '[' ']' | '[' exprs ']' | '{' '}' | '{' fields '}'
           ;
fields     : NAME ':' expr | fields ',' NAME ':' expr ;
