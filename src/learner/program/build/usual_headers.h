// The headers that a first program uses, each with the names for which it is most often needed.
// This file also stands in for g++'s <bits/stdc++.h>.

#include <algorithm> // sort stable_sort reverse find find_if count count_if max_element min_element all_of any_of none_of remove_if unique shuffle fill copy transform replace for_each
#include <array> // array
#include <bitset> // bitset
#include <cassert> // assert
#include <cctype> // isalpha isdigit isspace isupper islower tolower toupper
#include <cfloat> // DBL_MAX DBL_MIN FLT_MAX
#include <chrono> // chrono
#include <climits> // INT_MAX INT_MIN UINT_MAX LONG_MAX LLONG_MAX LLONG_MIN CHAR_BIT
#include <cmath> // sqrt pow floor ceil round fabs fmax fmin log log10
#include <cstdint> // int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t
#include <cstdio> // printf scanf getchar puts sscanf sprintf stdin stdout EOF
#include <cstdlib> // abs atoi exit system rand srand malloc free EXIT_SUCCESS EXIT_FAILURE
#include <cstring> // strlen strcmp strncmp strcpy strncpy strcat strchr strtok memset memcpy memcmp
#include <ctime> // time clock
#include <deque> // deque
#include <fstream> // ifstream ofstream fstream basic_ifstream basic_ofstream
#include <functional> // function
#include <iomanip> // setw setfill setprecision
#include <iostream> // cin cout cerr endl
#include <iterator> // istream_iterator ostream_iterator back_inserter
#include <limits> // numeric_limits
#include <list> // list
#include <map> // map
#include <memory> // unique_ptr shared_ptr make_unique make_shared
#include <numeric> // accumulate iota
#include <optional> // optional
#include <queue> // queue priority_queue
#include <random> // mt19937 random_device uniform_int_distribution
#include <regex> // regex
#include <set> // set
#include <sstream> // stringstream istringstream ostringstream basic_stringstream basic_istringstream basic_ostringstream
#include <stack> // stack
#include <stdexcept> // runtime_error invalid_argument out_of_range logic_error
#include <string> // string to_string stoi getline
#include <tuple> // tuple tie make_tuple
#include <unordered_map> // unordered_map
#include <unordered_set> // unordered_set
#include <utility> // pair make_pair swap
#include <vector> // vector
