#include "epicycle/canvas.hpp"

#include <gmock/gmock.h>

#include <array>
#include <limits>

namespace epicycle {
namespace {

using testing::HasSubstr;

std::string document(const std::string& body) {
  return R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5000 5000">)" + body + "</svg>";
}

}  // namespace

TEST(Canvas, AnEmptyOneIsAnEmptyDocument) {
  Canvas canvas;
  canvas.layer("unused");
  EXPECT_EQ(canvas.svg(), document(""));
}

TEST(Canvas, ALayersShapesRepeatOnlyWhatDiffersFromItsFirstPen) {
  Canvas canvas;
  canvas.layer("aim");
  canvas.line({1, 2}, {3, 4}, {.color = "#F00", .width = 2});
  canvas.circle({5, 6}, 7, {.color = "#F00", .fill = "#00F", .opacity = 0.5});
  canvas.layer("");
  canvas.rectangle({0, 0}, {10, 20});
  EXPECT_EQ(canvas.svg(),
            document(R"(<g class="aim" fill="none" stroke="#F00" stroke-width="2">)"
                     R"(<polyline points="1,2 3,4"/>)"
                     R"(<circle cx="5" cy="6" r="7" fill="#00F" stroke-width="1" opacity="0.5"/>)"
                     R"(</g><g fill="none" stroke="#FFF">)"
                     R"(<polygon points="0,0 10,0 10,20 0,20"/></g>)"));
}

TEST(Canvas, NumbersAreAsShortAsTheirDecimalsAllow) {
  const auto drawn = [](int decimals) {
    Canvas canvas(decimals);
    canvas.line({100, -0.004}, {20.26, 1000.001});
    return canvas.svg();
  };
  EXPECT_THAT(drawn(0), HasSubstr(R"("100,0 20,1000")"));
  EXPECT_THAT(drawn(1), HasSubstr(R"("100,0 20.3,1000")"));
  EXPECT_THAT(drawn(3), HasSubstr(R"("100,-0.004 20.26,1000.001")"));
  EXPECT_THROW(drawn(-1), std::invalid_argument);
}

TEST(Canvas, AnArcGoesItsOwnWayRoundInQuartersAndAFillMakesItASector) {
  Canvas canvas;
  canvas.arc({100, 100}, 50, 0, 180);
  canvas.arc({100, 100}, 50, 0, -90, {.fill = "#0F0"});
  EXPECT_THAT(canvas.svg(), HasSubstr(R"("M150,100A50,50 0 0 1 100,150A50,50 0 0 1 50,100")"));
  EXPECT_THAT(canvas.svg(), HasSubstr(R"("M150,100A50,50 0 0 0 100,50L100,100Z")"));
}

TEST(Canvas, TextStaysText) {
  Canvas canvas;
  canvas.layer(R"(a"b)");
  canvas.text({1, 2}, "</svg><b>&lt; \x01\xFF\xEF\xBF\xBF é", {.color = "#0F0", .font = R"("><)"});
  EXPECT_EQ(canvas.svg(),
            document(R"(<g class="a&#34;b" fill="#0F0" stroke="none">)"
                     R"(<text x="1" y="2" font-size="12" font-family="&#34;&#62;&#60;">)"
                     "&#60;/svg&#62;&#60;b&#62;&#38;lt; ��� é</text></g>"));
}

TEST(Canvas, AShapeThatIsNowhereIsLeftOut) {
  const double nan = std::numeric_limits<double>::quiet_NaN();
  Canvas canvas;
  canvas.polygon(std::array{Vec2{1, 1}, Vec2{nan, 2}, Vec2{3, 3}});
  canvas.polyline({});
  canvas.circle({1, 1}, -1);
  canvas.arc({1, 1}, 5, 0, std::numeric_limits<double>::infinity());
  canvas.text({nan, 0}, "lost");
  canvas.line({0, 0}, {1, 1}, {.opacity = nan});
  EXPECT_EQ(canvas.svg(), document(""));
}

TEST(Canvas, AColourThatIsNotHexIsNamed) {
  Canvas canvas;
  EXPECT_THAT([&] { canvas.circle({}, 1, {.fill = "red"}); },
              testing::ThrowsMessage<std::invalid_argument>(HasSubstr(R"(not "red")")));
  EXPECT_THROW(canvas.text({}, "a", {.color = R"(#F00" onload=")"}), std::invalid_argument);
  EXPECT_EQ(canvas.svg(), document(""));
}

}  // namespace epicycle
