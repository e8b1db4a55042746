%lex
%%
[ \t\r\n]+                                                  /* skip */
\"(?:[^"\\\x00-\x1F]|\\["\\/bfnrt]|\\[u][0-9A-Fa-f]{4})*\"  return 'STRING';
\-?(?:[0]|[1-9][0-9]*)(?:\.[0-9]+)?(?:[Ee][+-]?[0-9]+)?     return 'NUMBER';
[{}\[\],:]                                                  return yytext;
"true"|"false"|"null"                                       return yytext;
<<EOF>>                                                     return 'EOF';
/lex

%%
start   : value EOF            { return $1; } ;
value   : '{' '}'              { $$ = { type: 'Object', members: [] }; }
        | '{' members '}'      { $$ = { type: 'Object', members: $2 }; }
        | '[' ']'              { $$ = { type: 'Array', items: [] }; }
        | '[' items ']'        { $$ = { type: 'Array', items: $2 }; }
        | STRING               { $$ = { type: 'String', text: $1 }; }
        | NUMBER               { $$ = { type: 'Number', text: $1 }; }
        | 'true'               { $$ = { type: 'True' }; }
        | 'false'              { $$ = { type: 'False' }; }
        | 'null'               { $$ = { type: 'Null' }; }
        ;
members : member               { $$ = [$1]; }
        | members ',' member   { $1.push($3); }
        ;
member  : STRING ':' value     { $$ = { type: 'Member', key: $1, value: $3 }; } ;
items   : value                { $$ = [$1]; }
        | items ',' value      { $1.push($3); }
        ;
