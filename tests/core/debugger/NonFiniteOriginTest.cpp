#include "core/debugger/undefined/ProbeFindings.h"
#include "tests/core/debugger/MarkedShaders.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class NonFiniteOriginTest : public QObject {
    Q_OBJECT

    TestDirectory m_scratch;

    /// `statements` follow a NaN and an infinity that are harmless unless they use them.
    static void addBodyRow(const char* name, const QString& statements, const QString& functions = {})
    {
        QTest::newRow(name)
            << "[frag]uniform float one = 1.0, zero = 0.0; out vec4 color; struct Hit { float t, u; };\n" +
                   functions +
                   "\nvoid main() { color = vec4(0);\nfloat infinity = one / zero;\nfloat nan = sqrt(-2.0 * "
                   "one);\n" +
                   statements + "\n}";
    }

private slots:
    void findsProducingLine_data()
    {
        QTest::addColumn<QString>("text");
        addBodyRow("finite result", "color.r = min(infinity, 0.5);");
        addBodyRow("chain", "$float a = sqrt(-one);\nfloat b = a * 2.0;\nfloat later = log(-one);\ncolor.g = b + "
                            "1.0;\ncolor.a = 1.0;");
        addBodyRow("overwritten", "nan = 1.0;\n$color.r = nan + sqrt(-one);");
        addBodyRow("made from an infinity", "$float a = infinity - 2.0 * one / zero;\ncolor.r = a;");
        addBodyRow("infinity", "$float a = 2.0 / zero;\ncolor.r = one / infinity + a;");
        addBodyRow("NaN before infinity", "$float a = sqrt(-one);\ncolor.rg = vec2(infinity, a);");
        addBodyRow("absorbed operand", "$color.r = min(nan, 0.5) + sqrt(-one);");
        addBodyRow("comparison", "$color.r = float(nan > 0.0) + sqrt(-one);");
        addBodyRow("other component",
                   "vec3 v = vec3(nan, 1, 1);\n$v.z = sqrt(-one);\nv.y = 2.0;\ncolor.rg = v.yz * 2.0;");
        addBodyRow("unselected branch", "$float a = sqrt(-one);\ncolor.r = one < 0.5 ? nan : a;");
        addBodyRow("element", "float a[3];\n$a[1] = sqrt(-one);\na[2] = nan;\nint i = 1;\ncolor.r = a[i];");
        addBodyRow("member", "Hit hit;\n$hit.u = sqrt(-one);\nhit.t = nan;\nHit copy = hit;\ncolor.r = copy.u;");
        addBodyRow("matrix",
                   "mat2 m = mat2(1);\n$m[1][0] = sqrt(-one);\nm[0][0] = 2.0;\ncolor.rg = m * vec2(one);");
        addBodyRow("result", "color.r = root(-one, nan);",
                   "float root(float x, float unused) {\n$return sqrt(x); }");
        addBodyRow("argument", "twice(nan);\n$float a = sqrt(-one);\ncolor.r = twice(a);",
                   "float twice(float x) { return 2.0 * x; }");
        addBodyRow("out parameter", "float a = nan;\nroot(-one, a);\ncolor.r = a;",
                   "void root(float x, out float y) {\n$y = sqrt(x); }");
        addBodyRow("inout parameter", "$float a = sqrt(-one);\nscale(a);\ncolor.r = a;",
                   "void scale(inout float x) { x *= 2.0; }");
        for (const char* count : {"9", "6000"})
            addBodyRow(
                count,
                QString(
                    "for (int i = 0; i < %1; ++i) {\n$float a = sqrt(i == %1 - 3 ? -one : one);\ncolor.r += a; }")
                    .arg(count));
        QTest::newRow("mainImage") << "[frag]void mainImage(out vec4 o, vec2 p) { float a = 1.0 / iTime;\n$float b "
                                      "= sqrt(-p.x);\no = vec4(min(a, 0.5), b, 0, 1); }";

        const QString vertex = "[vert]in vec4 position; uniform mat4 MVP; out vec3 direction; void main() { "
                               "gl_Position = MVP * position;\n"
                               "$vec3 unit = normalize(position.xyz * (position.w - 1.0));\ndirection = unit; }";
        const QString fragment = "in vec3 %1; out vec4 color; void main() { color = vec4(%1, 1); }";
        QTest::newRow("vertex stage") << vertex + "[frag]" + fragment.arg("direction");
        QTest::newRow("through an evaluation stage")
            << vertex +
                   "[tese]layout(triangles) in; in vec3 direction[]; out vec3 tint; void main() { tint = "
                   "direction[1];"
                   "gl_Position = mat3x4(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_in[2].gl_Position) * "
                   "gl_TessCoord; }[frag]" +
                   fragment.arg("tint");
    }

    void findsProducingLine()
    {
        QFETCH(QString, text);
        const MarkedJob marked = createMarkedJob(m_scratch, text);
        ProbeFixture fixture(marked.job);
        debugger::ProbeResult result = fixture.probePixel({8, 8});
        QVERIFY(result.hit);
        followNonFiniteInput(fixture.prober, fixture.session, result);
        const auto& origin = result.trace.nonFiniteOrigin;
        QCOMPARE(origin ? QFileInfo(origin->location.file).fileName() + ':' + QString::number(origin->location.line)
                        : QString(),
                 marked.location);
    }
};

LAMPWORK_SUITE(NonFiniteOriginTest)

} // namespace lampwork::test

#include "NonFiniteOriginTest.moc"
