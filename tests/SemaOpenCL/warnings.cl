// RUN: %clang_cc1 %s -verify -Wall -Wsign-compare

#define SAME(a, b) ((a) == (b))

enum mode { OFF, ON };
enum side { LEFT, RIGHT };

int comparisons(int x, unsigned u, char c, float f, enum mode mode, enum side side) {
  int row[2] = {0}, hits = 0;
  hits += x == x; // expected-warning {{self-comparison always evaluates to true}}
  hits += f != f || SAME(x, x);
  hits += c == 200; // expected-warning {{result of comparison of constant 200 with expression of type '__private char' is always false}}
  hits += c == 100 || u == -1 || c + 1 > 200; // expected-warning {{comparison of integers of different signs: '__private unsigned int' and 'int'}}
  hits += (x < 1) == 2; // expected-warning {{result of comparison of constant 2 with boolean expression is always false}}
  hits += x < u; // expected-warning {{comparison of integers of different signs: '__private int' and '__private unsigned int'}}
  hits += row == 0; // expected-warning {{comparison of array 'row' equal to a null pointer is always false}}
  hits += mode == side; // expected-warning {{comparison of different enumeration types ('enum mode' and 'enum side')}}
  mode = side; // expected-warning {{implicit conversion from enumeration type 'enum side' to different enumeration type 'enum mode'}}
  if ((x == 1)) // expected-note {{remove extraneous parentheses around the comparison to silence this warning}} // expected-note {{use '=' to turn this equality comparison into an assignment}} // expected-warning {{equality comparison with extraneous parentheses}}
    hits++;
  return hits;
}

int operators(int x, int y, char c, global int *p) {
  x =+ 1; // expected-warning {{use of unary operator that may be intended as compound assignment (+=)}}
  x = -1;
  x = y + (x < y) ? 1 : 2; // expected-note {{place parentheses around the '+' expression to silence this warning}} // expected-note {{place parentheses around the '?:' expression to evaluate it first}} // expected-warning {{operator '?:' has lower precedence than '+'; '+' will be evaluated first}}
  x = y + (x < y ? 1 : 2);
  x = 2 ^ 8; // expected-note {{replace expression with '0x2 ^ 8' to silence this warning}} // expected-warning {{result of '2 ^ 8' is 10; did you mean '1 << 8' (256)?}}
  x = 0x2 ^ 8;
  x = x && y || c; // expected-note {{place parentheses around the '&&' expression to silence this warning}} // expected-warning {{'&&' within '||'}}
  x = (x && y) || c;
  x = 1e20; // expected-warning {{implicit conversion of out of range value from 'double' to 'int' is undefined}}
  x = *("abc" + y); // expected-note {{use array indexing to silence this warning}} // expected-warning {{adding '__private int' to a string does not append to the string}}
  return p[c]; // expected-warning {{array subscript is of type 'char'}}
}

int sizes(int row[4], int n) { // expected-note {{declared here}}
  n += sizeof(row); // expected-warning {{sizeof on array function parameter will return size of '__private int *__private' instead of 'int[4]'}}
  n += sizeof(row[0]);
  int *p = row; // expected-note {{pointer 'p' declared here}}
  n += sizeof p / sizeof *p; // expected-warning {{'sizeof p' will return the size of the pointer, not the array itself}}
  return sizeof(n++); // expected-warning {{expression with side effects has no effect in an unevaluated context}}
}

int statements(int x, char c, enum mode mode) {
  if (x)
    if (c)
      x = 1;
    else // expected-warning {{add explicit braces to avoid dangling else}}
      x = 2;
  while (x--); // expected-note {{put the semicolon on a separate line to silence this warning}} // expected-warning {{while loop has empty body}}
  {
    x = 1;
  }
  while (x--);
  switch (x < 1) { // expected-warning {{switch condition has boolean value}}
  case 1:;
  }
  switch (c) {
  case 300:; // expected-warning {{overflow converting case value to switch condition type (300 to 44)}}
  case 5 ... 4:; // expected-warning {{empty case range specified}}
  }
  switch (mode) {
  case OFF ... ON:
  case 7:; // expected-warning {{case value not in enumerated type 'enum mode'}}
  }
  int twice[2] = {[0] = 1, // expected-note {{previous initialization is here}}
                  [0] = 2}; // expected-warning {{initializer overrides prior initialization of this subobject}}
  return twice[0];
}

int values(int n, global int *p) {
  int sum; // expected-note {{initialize the variable 'sum' to silence this warning}}
  int previous, chosen, filled;
  int written; // expected-warning {{variable 'written' set but not used}}
  written = 1;
  for (int i = 0; i < n; i++) {
    sum += p[i]; // expected-warning {{variable 'sum' is uninitialized when used here}}
    if (i > 0)
      p[i] = previous;
    previous = i;
  }
  n ? (chosen = 1) : (chosen = 2);
  sizes(&filled, sizeof filled);
  return sum + chosen + filled;
}

static void spare(void) {} // expected-warning {{unused function 'spare'}}
static void missing(void); // expected-warning {{function 'missing' has internal linkage but is not defined}}
static void later(void);
void calls(void) {
  missing(); // expected-note {{used here}}
  later();
}
static void later(void) {}

void hidden(struct inner *p); // expected-warning {{declaration of 'struct inner' will not be visible outside of this function}}
constant char *constant pattern = "\d"; // expected-warning {{unknown escape sequence '\d'}}
/* one /* two */ // expected-warning {{'/*' within block comment}}

#define LAST_LEVEL 1
void compared_with_a_macro(int level) {
  for (; (level == LAST_LEVEL); level++) {} // expected-warning {{extraneous parentheses}} expected-note {{remove}} expected-note {{use '='}}
}
