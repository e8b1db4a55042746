/* Recognises JSON, and builds nothing. */
%define api.pure full
%param {Cursor* cursor}

%token STRING NUMBER TRUE FALSE NIL

%%

value    : object | array | STRING | NUMBER | TRUE | FALSE | NIL ;
object   : '{' '}' | '{' members '}' ;
members  : member | members ',' member ;
member   : STRING ':' value ;
array    : '[' ']' | '[' elements ']' ;
elements : value | elements ',' value ;
