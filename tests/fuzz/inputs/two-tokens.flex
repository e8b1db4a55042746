%%
a return A;aa%token A
%%
s: A A;