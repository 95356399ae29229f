// Boost.JSON's own definitions, so that Boost's headers are all that the build needs.
#include <boost/json/src.hpp>
