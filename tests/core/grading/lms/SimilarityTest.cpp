#include "core/grading/similarity/SimilaritySearch.h"
#include "tests/support/Suite.h"

#include <random>

using namespace lampwork;

class SimilarityTest : public QObject {
    Q_OBJECT

    static QByteArray generateExpression(std::mt19937& random, int depth)
    {
        const auto choose = [&](const QByteArrayList& options) { return options[random() % options.size()]; };
        if (depth == 0)
            return choose({"N.x", "L.y", "uv.s", "time", "0.5", "2.0", "gloss"});
        const QByteArray left = generateExpression(random, depth - 1);
        const QByteArray right = generateExpression(random, depth - 1);
        return random() % 2 ? choose({"max", "min", "pow", "step"}) + '(' + left + ", " + right + ')'
                            : '(' + left + choose({" + ", " - ", " * ", " / "}) + right + ')';
    }

    static QByteArray generateAnswer(std::mt19937& random, int statementCount)
    {
        QByteArray code;
        for (int index = 0; index < statementCount; ++index)
            code += "float tmp" + QByteArray::number(index) + " = " + generateExpression(random, 3) + ";\n";
        return code;
    }

    static TaskAnswers createAnswers(const QByteArrayList& codes)
    {
        TaskAnswers task;
        for (const QByteArray& code : codes)
            task.answers.push_back(computeSyntaxFingerprint(code));
        return task;
    }

    static QString formatPairs(const std::vector<TaskAnswers>& tasks)
    {
        QStringList pairs;
        for (const SimilarPair& pair : findSimilarPairs(tasks))
            pairs << QString("%1%2%3").arg(pair.firstIndex).arg(pair.isIdentical ? '=' : '~').arg(pair.secondIndex);
        return pairs.join(' ');
    }

private slots:
    void normalizesTheTree_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<bool>("isEqual");
        const auto addRow = [](const QByteArray& first, const QByteArray& second, bool isEqual) {
            QTest::newRow(second.constData()) << first << second << isEqual;
        };
        addRow("float a = N.x * 2.0; c += a;", "const float mine=(2.f*N.x); // note\n#line 3\nc = mine + c;", true);
        addRow("for (int i = 0; i < n; i++) c *= k;", "for (int j = 0; n > j; ++j) { c *= k; }", true);
        addRow("float f(float x) { return x; } float g() { return f(1.0); }",
               "float b() { return a(1.0); } float a(float t) { return t; }", true);
        addRow("c = N - L;", "c = L - N;", false);
        addRow("c = max(N, L);", "c = min(N, L);", false);
        addRow("c = N.x * 2.0;", "c = N.y * 2.0;", false);
        addRow("c = N.x * 2.0;", "c = N.x * 3.0;", false);
        addRow("", "} ) \xFF if (", false);
    }

    void normalizesTheTree()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        QFETCH(bool, isEqual);
        QCOMPARE(computeSyntaxFingerprint(first).treeHash == computeSyntaxFingerprint(second).treeHash, isEqual);
    }

    void flagsOnlyCopiesInALargeClass()
    {
        std::mt19937 random(1);
        QByteArrayList codes;
        for (int index = 0; index < 500; ++index)
            codes << generateAnswer(random, 5);
        codes[400] = QByteArray(codes[3]).replace("tmp", "value").replace(";", "; // mine");
        codes[77] = "float unused = 1.0;\n" + codes[20] + "c = abs(tmp0);";
        QCOMPARE(formatPairs({createAnswers(codes)}), "3=400 20~77");
    }

    void ignoresShortCommonAndGivenCode()
    {
        const QByteArray shortAnswer = "vec3 s = C * pow(max(dot(N, H), 0.0), e);";
        QCOMPARE(formatPairs({createAnswers(QByteArrayList(2, shortAnswer))}), "");
        QCOMPARE(formatPairs(std::vector(15, createAnswers(QByteArrayList(40, shortAnswer)))), "");

        std::mt19937 random(2);
        const QByteArray givenCode = generateAnswer(random, 4);
        TaskAnswers task = createAnswers({givenCode, givenCode});
        QCOMPARE(formatPairs({task}), "0=1");
        task.solutionFeatures = task.answers[0].features;
        QCOMPARE(formatPairs({task}), "");
        std::swap(task.starterFeatures, task.solutionFeatures);
        QCOMPARE(formatPairs({task}), "");
    }

    void flagsLongAnswerOfALargeGroup()
    {
        std::mt19937 random(3);
        QByteArrayList codes(20, generateAnswer(random, 12));
        for (int index = 0; index < 40; ++index)
            codes << generateAnswer(random, 12);
        QCOMPARE(findSimilarPairs(std::vector{createAnswers(codes)}).size(), 19U);
    }

    void flagsCopyOfManyShortAnswers()
    {
        std::mt19937 random(4);
        std::vector<TaskAnswers> tasks;
        for (int taskIndex = 0; taskIndex < 15; ++taskIndex) {
            QByteArrayList codes;
            for (int index = 0; index < 100; ++index)
                codes << (random() % 2 ? "c = " + generateExpression(random, 2) + ';'
                                       : QByteArray("c = dot(N, L);"));
            codes[60] = codes[5];
            tasks.push_back(createAnswers(codes));
        }
        QCOMPARE(formatPairs(tasks), "5=60");
    }
};

LAMPWORK_SUITE(SimilarityTest)
#include "SimilarityTest.moc"
