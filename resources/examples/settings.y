/* A settings file. Its tokens come from settings.l. */
%token NAME NUMBER STRING

%%

file     : %empty
         | file section
         ;

section  : '[' NAME ']' settings
         ;

settings : %empty
         | settings NAME '=' value
         ;

value    : NUMBER
         | STRING
         ;
