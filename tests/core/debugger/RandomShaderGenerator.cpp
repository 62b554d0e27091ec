#include "tests/core/debugger/RandomShaderGenerator.h"

#include <random>

namespace lampwork::test {
namespace {

constexpr auto shaderPrologue = R"(
#define BUMP(x) (x) += 1
#define SWAP(x, y) { int held = x; x = y; y = held; }
#define TWICE(s) s s
struct Pair { int one; ivec2 two; };
struct Box { Pair pair; int list[3]; };
int a = 1, b = int(gl_FragCoord.x), c = int(gl_FragCoord.y);
Box box = Box(Pair(2, ivec2(3, 4)), int[](5, 6, 7));
)";

class RandomShaderGenerator {
public:
    explicit RandomShaderGenerator(unsigned seed) : m_random(seed) {}

    QByteArray generateSource()
    {
        QByteArray text = shaderPrologue;
        for (; m_functionCount < 2; ++m_functionCount) {
            m_returnStatement = "return @;";
            text += expandPattern("int f" + QByteArray::number(m_functionCount) +
                                      "(int a, inout int b, out int c) {\nc = a;\n$$return @;\n}\n",
                                  2);
        }
        m_returnStatement = "{ color = vec4(a, b, c, @); return; }";
        return text + expandPattern("void main() {\n$$$$if (@ == 7) discard;\ncolor = vec4(a + box.pair.one, b + "
                                    "box.pair.two.y, c + box.list[1], "
                                    "@);\n}\n",
                                    3);
    }

private:
    int pickIndex(size_t count) { return int(m_random() % count); }
    QByteArray pickAlternative(const QByteArrayList& alternatives)
    {
        return alternatives[pickIndex(alternatives.size())];
    }

    /// In `pattern`, $ is a statement, ~ a statement in a loop, @ an expression, ` an lvalue, and ' a variable.
    QByteArray expandPattern(const QByteArray& pattern, int depth)
    {
        QByteArray text;
        for (const char character : pattern) {
            const bool wasInLoop = std::exchange(m_isInLoop, m_isInLoop || character == '~');
            text += character == '$' || character == '~' ? generateStatement(depth - 1) + '\n'
                    : character == '@'                   ? generateExpression(2)
                    : character == '`'                   ? generateLvalue()
                    : character == '\''                  ? pickAlternative({"a", "b", "c"})
                                                         : QByteArray(1, character);
            m_isInLoop = wasInLoop;
        }
        return text;
    }

    QByteArray generateLvalue()
    {
        return expandPattern(pickAlternative({"'", "'", "'", "box.pair.one", "box.pair.two.y", "box.list[' & 1]",
                                              "box.pair.two[' & 1]"}),
                             0);
    }

    QByteArray generateExpression(int depth)
    {
        if (depth == 0)
            return pickIndex(4) == 0 ? QByteArray::number(pickIndex(9)) : generateLvalue();
        const QByteArray left = generateExpression(depth - 1);
        const QByteArray operatorText = pickAlternative({" + ", " - ", " * ", " ^ "});
        return "((" + left + operatorText + generateExpression(pickIndex(depth)) + ") & 63)";
    }

    QByteArray generateStatement(int depth)
    {
        QByteArrayList alternatives{"` = @;",
                                    "` += @;",
                                    "'++;",
                                    "--`;",
                                    "BUMP(`);",
                                    "SWAP(a, c)",
                                    "a = b = @;",
                                    "` = @, ' -= 2;",
                                    "box.pair = Pair(@, ivec2(@, 1));",
                                    "{ int i = 0; box.list[i++] = @; ' += i; }",
                                    "` = @ > 30 ? @ : @;",
                                    "@ > 30 ? (` = @) : '++;",
                                    "if (@ > 30 && (` += 2) > 9 || --' < 3) ; else ;",
                                    "{ int p = @, q = p++, r[2] = int[](p, q); ' = r[0] + r[1]; }",
                                    "{ TWICE('++;) }",
                                    ";"};
        if (m_functionCount > 0) {
            const QByteArray call = 'f' + QByteArray::number(pickIndex(m_functionCount));
            alternatives << "{ int got = " + call + "(@, box.pair.one, c); ' += got; }"
                         << "if (" + call + "(@, a, b) > 20) ' += 3; else ;";
        }
        if (m_isInLoop)
            alternatives << "if (@ > 40) break; else ;"
                         << "if (@ < 9) continue; else ;";
        if (depth > 0)
            alternatives << "if (@ > 20) $ else $"
                         << "if ((' = @) < 40) $ else if (@ > 9) $ else $"
                         << "{ if (@ > 9) $ }"
                         << "for (int i = 0; i < 3; i++) { ' += i; ~~ }"
                         << "for (int k = 0, j = 4; k < j; k++, j--) ~"
                         << "{ int i; for (i = 0; i < 2; ++i) ~ ' += i; }"
                         << "for (int i = 0, n = @ & 3; i < n; i++) ~"
                         << "{ int n = 0; while (n++ < 2) ~ }"
                         << "{ int n = 2; do ~ while (--n > 0); }"
                         << "{ int was = @; int ' = was; $$ }"
                         << "{ Box old = box; Box box = old; $ }"
                         << "{ int list[] = int[](@, @); { vec2 a = vec2(list[0]); b += int(a.y); } $ }"
                         << "switch (@ & 3) { case 0: $ break; case 1: case 2: $ default: $ }"
                         << "{ struct Own { int a; } own = Own(@); own.a *= 2; ' = own.a; }"
                         << "{ if (@ > 50) " + m_returnStatement + " }" << "{ if (@ == 7) discard; }";
        return expandPattern(pickAlternative(alternatives), depth);
    }

    std::mt19937 m_random;
    int m_functionCount = 0; ///< The functions that are already defined, and so can be called.
    bool m_isInLoop = false;
    QByteArray m_returnStatement;
};

} // namespace

QByteArray generateRandomShader(unsigned seed)
{
    return RandomShaderGenerator(seed).generateSource();
}

} // namespace lampwork::test
