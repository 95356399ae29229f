// Compiles Boost.JSON here, so that the build needs only Boost's headers and none of its libraries.
#include <boost/json/src.hpp>
