#include "core/glsl/semantic/LoopBounds.h"
#include "core/glsl/transforms/DriverWorkarounds.h"
#include "tests/core/engine/DirectRendering.h"
#include "tests/support/ShaderGenerator.h"
#include "tests/support/Suite.h"

#include <random>

namespace lampwork::test {

/// What the front end predicts for random constant expressions, loop headers and tessellation level writes,
/// compared with what the driver computes.
class DriverAgreementTest : public QObject {
    Q_OBJECT

    static constexpr const char* vertexText =
        "#version 400\nin vec2 position; void main() { gl_Position = vec4(position, 0, 1); }";

    QByteArray pickAlternative(const QByteArray& alternatives)
    {
        const QByteArrayList parts = alternatives.split(';');
        return parts[qsizetype(m_random() % parts.size())];
    }

    /// Replaces `#` with `size`, and each `$` and letter with an expression: `f`, `i`, `u` and `b` are scalars,
    /// their capitals vectors, and `M` a square matrix. All values are exact in single precision. There is no
    /// `mat3(mat3x2(…))`, which Mesa 22.3 folds without the 1 that the specification puts on the diagonal.
    QByteArray expandPattern(const QByteArray& pattern, char size, int depth)
    {
        static const QHash<char, std::pair<QByteArray, QByteArray>> leavesAndOperations{
            {'f',
             {"0.25;-1.5;2.;.75;3e0;-0.5f;5.0;0.0;1.0",
              "($f + $f * $i);($f - $i / 4.0);(- $f);float($b);$F.y;$F[1];$M[1][0];($b ? $f : $i);"
              "floor($f);ceil($f);trunc($f);roundEven($f);fract($f);abs($f);sign($f);mod($f, 2.0);min($f, $i);"
              "dot($F, $F);step($f, $f);mix($f, $f, 0.25);float[]($f, $i)[1];Pair($F, $i).second"}},
            {'i',
             {"0;1;-2;7;0x1F;011;-5", "($i + $i * $i);(- $i);(~$i);int($f);int($b);$I.x;($i / 3);(abs($i) % 5);($i "
                                      "& $i | $i ^ 6);($i >> 1);"
                                      "($i << 2);abs($i);sign($i);clamp($i, -3, "
                                      "4);bitCount($i);findLSB($i);findMSB($i);findMSB($u);int($u % 9u)"}},
            {'u',
             {"0u;3U;0xFFFFFFFFu;2147483648u;10u",
              "($u + $u * $u);($u - $i);(-$u);(~$u);($u / 3u);($u >> 3);($u << 5u);uint($i);uint(abs($f));"
              "max($u, $u);$U.y;floatBitsToUint(abs($f) + 1.0)"}},
            {'b',
             {"true;false", "($f < $i);($i >= $u);($F == $F);($M != $M);($b && $b || $b ^^ "
                            "$b);(!$b);bool($f);any($B);all($B);isnan($f);"
                            "(Pair($F, 1) == Pair($F, 1.0))"}},
            {'F',
             {"vec#($f);vec#(vec4($f, $i, $f, $b));vec#($I)",
              "($F * $f);($I + $F);($M * $F);($F * $M);$M[1];vec#($F.yxyx);max($F, $f);clamp($F, -1.0, 2.0);"
              "mix($F, $F, $B);step($f, $F);mod($F, 0.5);faceforward($F, $F, $F);vec#(mat2($M))"}},
            {'I',
             {"ivec#($i);ivec#(ivec4($i, $f, $i, $b))",
              "($I * $i);($i - $I);($I >> 1);(~$I);ivec#($F);min($I, $I)"}},
            {'U', {"uvec#($u);uvec#(uvec4($u, $i, $u, $b))", "($U * $u);($U ^ $U);($U >> ivec#(2))"}},
            {'B',
             {"bvec#($b);bvec#(bvec4($b, $f, $i, $b))",
              "lessThan($F, $F);greaterThanEqual($I, $I);equal($U, $U);notEqual($B, $B);not($B)"}},
            {'M',
             {"mat#($f);mat#(mat2($f, $f, $i, $f));mat#(mat2x3($f, 1, 2, $f, 3, $f))",
              "($M * $M);($M + $f);($f * $M);(-$M);transpose($M);matrixCompMult($M, $M);outerProduct($F, "
              "$F);(mat2x#($F, $F) * mat#x2($M))"}},
        };
        QByteArray text;
        for (qsizetype i = 0; i < pattern.size(); ++i) {
            if (pattern[i] == '$') {
                const auto [leaves, operations] = leavesAndOperations[pattern[++i]];
                text +=
                    expandPattern(pickAlternative(depth > 0 ? operations : leaves), size, depth - 1).prepend('(') +
                    ')';
            } else {
                text += pattern[i] == '#' ? size : pattern[i];
            }
        }
        return text;
    }

    std::mt19937 m_random;

private slots:
    void init() { m_random.seed(1); }

    /// Only the outermost operation can be inexact, so no rounding error reaches a discontinuous function.
    void constantsEqualInitialValues()
    {
        const QByteArrayList patterns =
            QByteArray("float $f;float $f;int $i;int $i;uint $u;bool $b;vec# $F;ivec# $I;uvec# $U;bvec# $B;mat# "
                       "$M;float $i;vec# $U;"
                       "vec# sin($F);vec# cos($F);float tan(fract($f));float asin(fract($f));float "
                       "acos(fract($f));vec# atan($F);"
                       "float atan($f, abs($f) + 0.5);float sinh(fract($f));float cosh(fract($f));float "
                       "tanh(fract($f));float asinh(abs($f));"
                       "float acosh(abs($f) + 1.0);float atanh(fract($f));vec# radians($F);vec# degrees($F);vec# "
                       "pow(abs($F) + 0.5, fract($F));"
                       "float exp(fract($f));float exp2(mod($f, 8.0));float log(abs($f) + 0.5);float log2(abs($f) "
                       "+ 0.5);vec# sqrt(abs($F));"
                       "float inversesqrt(abs($f) + 0.5);vec# smoothstep(-2.0, 3.0, $F);vec# fma($F, $F, $F);float "
                       "ldexp($f, $i & 7);"
                       "float length($F);float distance($F, $F);vec# normalize(abs($F) + 0.5);vec3 cross($F.xyy, "
                       "$F.yxx);vec# reflect($F, $F);"
                       "vec# refract(normalize(fract($F) + 0.5), normalize(vec#(-1)), 0.75);float "
                       "determinant($M);vec# $F / (abs($f) + 1.0);"
                       "mat# inverse(mat#(5) + outerProduct(fract($F), fract($F)));mat2x3 transpose(mat3x2($M));"
                       "mat3x2 outerProduct($F.xy, $F.yxx);int floatBitsToInt(abs($f) + 1.0);float "
                       "intBitsToFloat(0x3F800000 + abs($i))")
                .split(';');
        for (int iteration = 0; iteration < getSeedCount(8); ++iteration) {
            const char size = char('2' + iteration % 3);
            QByteArray declarations = "#version 400\nstruct Pair { vec" + QByteArray(1, size) +
                                      " first; float second; };\nout vec4 color;\n";
            QByteArray sum = "0.0";
            QByteArrayList lines;
            CompileRequest request;
            for (const QByteArray& pattern : patterns) {
                const QByteArray name = "constant" + QByteArray::number(lines.size());
                lines << expandPattern(QByteArray(pattern).insert(pattern.indexOf(' '), ' ' + name + " ="), size,
                                       1 + iteration % 2);
                declarations += "uniform " + lines.back() + ";\n";
                sum += " + float(" + name + ')';
                request.requestedInitialValues.push_back(name);
            }
            const glsl::Program program =
                prepareForDriver({{Stage::Fragment, declarations + "void main() { color = vec4(" + sum + "); }"}});
            request.program = getProgramText(program);
            const CompileResponse response = compileDirectly(request);
            QCOMPARE(program.uniforms.size(), size_t(patterns.size()));
            for (const auto& [uniform, initialValue, line] :
                 std::views::zip(program.uniforms, response.initialValues, lines)) {
                // Mesa approximates asin and acos with a short polynomial.
                const bool isApproximate = line.contains("asin(") || line.contains("acos(");
                const double tolerance = !uniform.type.isReal() ? 0 : isApproximate ? 1e-3 : 1e-4;
                const auto isClose = [tolerance](double actual, double expected) {
                    return std::abs(actual - expected) <= tolerance * std::max(1.0, std::abs(expected));
                };
                if (!std::ranges::equal(uniform.initializer, initialValue.values, isClose))
                    QTest::qFail(qPrintable(line + " is " + QDebug::toString(uniform.initializer) + ", expected " +
                                            QDebug::toString(initialValue.values)),
                                 __FILE__, __LINE__);
            }
        }
    }

    /// Each pixel runs one loop, and many of the loops do not terminate without their `break`.
    void loopBoundsAreUpperBounds()
    {
        constexpr int loopCount = generatedImageSize * generatedImageSize;
        int boundedCount = 0;
        for (int iteration = 0; iteration < getSeedCount(4); ++iteration) {
            QByteArray text =
                "#version 400\nout vec4 color; void decrement(inout int x) { --x; } void main() { int count = 0;\n"
                "int pixel = int(gl_FragCoord.x) + " +
                QByteArray::number(generatedImageSize) + " * int(gl_FragCoord.y);\n";
            for (int index = 0; index < loopCount; ++index) {
                const QByteArray type = pickAlternative("int;int;uint;float;float");
                const bool isReal = type == "float";
                const QByteArray first = type + '(' + pickAlternative("0;0;1;-3;10;2.5;2147483640;16777214") + ')';
                const QByteArray limit = pickAlternative("0;1;10;10;-4;7.5;9u;0.3;2147483647;16777218");
                const QByteArray comparison =
                    pickAlternative(
                        "i < %;i < %;i <= %;i > %;i >= %;% > i;% <= i;i != %;count >= 0 && i < %;i < % || i > 3")
                        .replace('%', limit);
                const QByteArray step =
                    pickAlternative(isReal ? "i++;--i;i += 0.1;i += 0.3;i -= 0.7;i += 2;i *= 2.0"
                                           : "i++;++i;i--;i += 3;i -= 2;i += -1;i -= -2;i += 0;i++, i--");
                const QByteArray body = type == "int" ? pickAlternative(";;;;;i--;decrement(i)") : QByteArray();
                text += "if (pixel == " + QByteArray::number(index) + ") for (" + type + " i = " + first + "; " +
                        comparison + "; " + step + ") { if (++count == 500) break; " + body + "; }\n";
            }
            const glsl::Program program =
                prepareForDriver({{Stage::Vertex, vertexText}, {Stage::Fragment, text + "color = vec4(count); }"}});
            const std::vector<float> image = renderDirectly(getProgramText(program));
            const glsl::SharedUnit unit = program.stages[Stage::Fragment].value().getUnit();
            for (size_t index = 0;
                 const glsl::Node& loop : unit->tree.nodes | std::views::filter(&glsl::Node::isLoop)) {
                const float executedCount = image[4 * index++];
                const std::optional<double> bound = glsl::computeIterationBound(loop);
                QVERIFY2(!bound || executedCount <= *bound,
                         qPrintable(QString("%1 iterations, bound %2: ").arg(executedCount).arg(bound.value_or(0)) +
                                    unit->format(loop)));
                boundedCount += bound > 0;
            }
        }
        QVERIFY(boundedCount > 10);
    }

    /// `@` is the array of outer levels, which starts as 1, 2, 3. The three invocations have different values of
    /// `id`.
    void tessLevelWorkaroundPreservesLevels_data()
    {
        QTest::addColumn<QByteArray>("statements");
        QTest::addColumn<QList<float>>("expected");
        const auto addRow = [](const char* statements, const QList<float>& expected) {
            QTest::newRow(statements) << QByteArray(statements) << expected;
        };
        addRow("@[2 - id] = 5 + id", {7, 6, 5});
        addRow("@[id] += 1.5; @[uint(id)] *= @[0, id]", {6.25, 12.25, 20.25});
        addRow("@[int(@[id]) - 1] = x = @[id] + 3.0; @[id] += x", {8, 10, 12});
        addRow("for (int i = 0; i <= id; i++) @[id] += i", {1, 3, 6});
        addRow("(@[id]) += 2.0; (@)[id] *= 2.0", {6, 8, 10});
        addRow("x = @[id]++; x += ++@[id]; @[id] += x; --@[id]; @[id]--", {5, 8, 11});
        addRow("x = doubleLevel(1.0, @[id]); setLevel(x + @[id], @[id])", {4, 7, 10});
    }

    void tessLevelWorkaroundPreservesLevels()
    {
        QFETCH(QByteArray, statements);
        QByteArray control =
            "#version 400\nlayout(vertices = 3) out;\n"
            "void setLevel(float value, out float level) { level = value; }\n"
            "float doubleLevel(float offset, inout float level) { level *= 2.0; return level / 2.0 + offset; }\n"
            "void main() { int id = gl_InvocationID; float x;\n"
            "@[0] = 1.0; @[1] = 2.0; @[2] = 3.0; gl_TessLevelInner[0] = 1.0; barrier();\n" +
            statements + "; }";
        glsl::Program program = prepareForDriver(
            {{Stage::Vertex, vertexText},
             {Stage::TessControl, control.replace('@', "gl_TessLevelOuter")},
             {Stage::TessEvaluation,
              "#version 400\nlayout(triangles) in; flat out vec3 levels; void main() {"
              "gl_Position = vec4(gl_TessCoord.xy * 4.0 - 1.0, 0, 1);"
              "levels = vec3(gl_TessLevelOuter[0], gl_TessLevelOuter[1], gl_TessLevelOuter[2]); }"},
             {Stage::Fragment,
              "#version 400\nflat in vec3 levels; out vec4 color; void main() { color = levels.xyzz; }"}});
        glsl::CompiledStage& stage = program.stages[Stage::TessControl].value();
        stage = glsl::applyDriverWorkarounds(stage, {.needsConstantTessLevelIndex = true});
        const std::vector<float> image = renderDirectly(getProgramText(program));
        QTEST(QList<float>(image.begin(), image.begin() + 3), "expected");
    }
};

LAMPWORK_SUITE(DriverAgreementTest)

} // namespace lampwork::test

#include "DriverAgreementTest.moc"
