#include "core/document/io/Course.h"
#include "core/document/io/ProjectLoader.h"
#include "editors/notes/FormulaScanner.h"
#include "editors/notes/NotesView.h"
#include "editors/notes/math/MathLayout.h"
#include "editors/notes/math/MathParser.h"
#include "tests/support/Suite.h"

#include <QClipboard>
#include <QScrollBar>
#include <QTextBlock>

#include <random>

namespace lampwork::test {

class FormulaTest : public QObject {
    Q_OBJECT

    static math::Box typesetFormula(const QString& source, bool isDisplay = true)
    {
        return math::layOutFormula(math::parseFormula(source).value(), isDisplay);
    }

    /// Shapes are in source order.
    static QRectF getShapeBounds(const QString& source, size_t shapeIndex)
    {
        return typesetFormula(source).shapes.at(shapeIndex).path.boundingRect();
    }

    /// Returns the bounds of the pixels of `view` that are close to `color`, between the columns `left` and
    /// `right`.
    static QRect findColorBounds(NotesView& view, const QColor& color, int left = 0, int right = INT_MAX)
    {
        const QImage image = view.viewport()->grab().toImage();
        QRect bounds;
        for (int y = 0; y < image.height(); ++y)
            for (int x = left; x < std::min(right, image.width()); ++x)
                if (const QColor pixel = image.pixelColor(x, y);
                    std::abs(pixel.red() - color.red()) + std::abs(pixel.green() - color.green()) < 200)
                    bounds |= QRect(x, y, 1, 1);
        return bounds;
    }

private slots:
    void positionsScriptsFractionsAndAccents()
    {
        const QRectF digit = getShapeBounds("2", 0);
        const QRectF superscript = getShapeBounds("x^2", 1);
        QVERIFY(superscript.bottom() < -0.3 && superscript.height() < 0.8 * digit.height());
        QVERIFY(getShapeBounds("x_2", 1).bottom() > 0.15);
        QVERIFY(!getShapeBounds("x^g_b", 1).intersects(getShapeBounds("x^g_b", 2)));

        const QString fraction = R"(\frac{a}{\Omega})";
        const QRectF rule = getShapeBounds(fraction, 2);
        QVERIFY(getShapeBounds(fraction, 0).bottom() < rule.top() &&
                rule.top() < getShapeBounds(fraction, 1).top());
        QVERIFY(typesetFormula(fraction, false).getHeight() < 0.8 * typesetFormula(fraction).getHeight());
        QVERIFY(getShapeBounds(R"(\vec N)", 1).bottom() < getShapeBounds(R"(\vec N)", 0).top());
        QVERIFY(getShapeBounds(R"(\sqrt{b})", 1).contains(getShapeBounds(R"(\sqrt{b})", 0)));
        QVERIFY(getShapeBounds(R"(\sum_i)", 1).top() > getShapeBounds(R"(\sum_i)", 0).bottom());
        QVERIFY(getShapeBounds(R"(\left\|\frac ab\right\|)", 0).height() > 1.5);
        QVERIFY(typesetFormula("a-b").width > typesetFormula("a{-b}").width + 0.2);
    }

    void alignsRowsAndColumns()
    {
        const QString aligned = R"(\begin{aligned} abc &= 1 \\ d &= 22 \\ \end{aligned})";
        QCOMPARE(float(getShapeBounds(aligned, 3).left()), float(getShapeBounds(aligned, 6).left()));
        QVERIFY(getShapeBounds(aligned, 6).top() > getShapeBounds(aligned, 3).bottom() + 0.5);
        const QString matrix = R"(\begin{bmatrix} 0 & 0 \\ 000 & 0 \end{bmatrix})";
        QCOMPARE(float(getShapeBounds(matrix, 1).left()), float(getShapeBounds(matrix, 4).left()));
        QVERIFY(getShapeBounds(matrix, 0).height() > 2);
    }

    void displaysInvalidFormulaWithCause_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("cause");
        QTest::newRow("command") << R"(\fract{1}{2})" << R"(unknown command \fract)";
        QTest::newRow("argument") << R"(\frac{1})" << R"(\frac is missing an argument)";
        QTest::newRow("open brace") << "x^{2" << "missing }";
        QTest::newRow("close brace") << "x}" << "unexpected }";
        QTest::newRow("script") << "x^1^2" << "^ is repeated";
        QTest::newRow("right") << R"(\left( x)" << R"(missing \right)";
        QTest::newRow("end") << R"(\begin{cases} x \end{matrix})" << R"(missing \end{cases})";
        QTest::newRow("braces") << QString(1000, '{') << "nested more than 32";
        QTest::newRow("commands") << QString(R"(\hat)").repeated(900) + " x" << "nested more than 32";
        QTest::newRow("length") << QString("x+").repeated(3000) + 'x' << "longer than 4000";
    }
    void displaysInvalidFormulaWithCause()
    {
        QFETCH(QString, source);
        QFETCH(QString, cause);
        Document document({.preset = {.notes = "Before $" + source + "$ and $y$ after."}});
        const QString text = NotesView(document).toPlainText();
        QVERIFY_CONTAINS(text, "Before $" + source + "$ [invalid formula: " + cause);
        QVERIFY(text.endsWith("and \uFFFC after."));
    }

    void randomInputGivesErrorOrFiniteBox()
    {
        const QStringList tokens = QString(R"(x 1 + ^ _ { } [ ] & \\ \frac \sqrt \left \right ( . \big \vec \text )"
                                           R"(\begin{cases} \end{cases} \! \sum \limits \mathbb \ 😀 ')")
                                       .split(' ');
        std::mt19937 random(21);
        int validCount = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            QString source;
            for (auto count = random() % 7; count > 0; --count)
                source += tokens[qsizetype(random() % tokens.size())] + ' ';
            if (const auto atoms = math::parseFormula(source)) {
                const math::Box box = math::layOutFormula(*atoms, trial % 2 == 0);
                QVERIFY2(std::isfinite(box.width + box.getHeight()) && box.width >= 0, qPrintable(source));
                ++validCount;
            }
        }
        QVERIFY(validCount > 300);
    }

    void plainDollarSignsRemainText_data()
    {
        QTest::addColumn<QString>("notes");
        for (const char* notes :
             {"It costs $5, or $10 with a cable.", "From $5-$10.", "Pay $5 or 5$.", "US$5 and CA$7",
              "$20,000 to $30,000", "Set $HOME/$USER and ${A}/${B}, or $(CC)/$(LD).", "Run `echo $a$` or ``$b$``.",
              "$x `y$ z`", "```\n$x^2$\n$$\ny\n$$\n```", "Code:\n\n    $x^2$ and $$y$$", R"(\$x\$ and \$\$y\$\$)",
              "Cheap is $$ and dear is $$ too, or $$$.", "| $5 | 6$ |\n|---|---|\n| $a | b$ |", "$a\n\nb$",
              "[link](line:fragment:$a$)", "$ cd a\n$ make", "An open $$x^2 and no end"})
            QTest::newRow(QByteArray(notes).simplified()) << notes;
    }
    void plainDollarSignsRemainText()
    {
        QFETCH(QString, notes);
        Document document({.preset = {.notes = notes}});
        QTextDocument expected;
        expected.setMarkdown(notes, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
        QCOMPARE(NotesView(document).toPlainText(), expected.toPlainText());
    }

    void findsFormulasWithinMarkdownAndCopiesTheirSource()
    {
        const QString notes = "For $5, $a_1 * b_2 * c$, [$N$](lesson:phong)은 **$x$** $$y$$ so\n\n$$\na\n- b\n$$";
        Document document({.preset = {.notes = notes}});
        NotesView view(document);
        QCOMPARE(view.toPlainText(), "For $5, \uFFFC \uFFFC은 \uFFFC \n\uFFFC\nso\n\uFFFC");
        view.selectAll();
        view.copy();
        QVERIFY(QApplication::clipboard()->text().startsWith("For $5, $a_1 * b_2 * c$, $N$은"));
    }

    void inlineFormulaSharesBaselineOfText()
    {
        Document document({.preset = {.notes = R"(H $\qquad H \qquad\qquad \dfrac{a}{g}$)"}});
        NotesView view(document);
        view.resize(300, 100);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        const QRect text = findColorBounds(view, Qt::black, 0, 30);
        const QRect formula = findColorBounds(view, Qt::black, 30, 80);
        QVERIFY(text.isValid() && formula.isValid());
        QCOMPARE(formula.bottom(), text.bottom());
        QVERIFY(findColorBounds(view, Qt::black).bottom() < view.document()->size().height() - 8);
    }

    void shrinksToFitAndFollowsPaletteAndFont()
    {
        Document document({.preset = {.notes = "$a + b + c + d + e + f + g + h$"}});
        NotesView view(document);
        view.resize(600, 100);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        const QRect wideBounds = findColorBounds(view, Qt::black);
        view.resize(wideBounds.width() * 9 / 10, 100);
        const QRect narrowBounds = findColorBounds(view, Qt::black);
        QVERIFY(narrowBounds.height() <= wideBounds.height() + 1 && narrowBounds.right() < view.width() - 8);
        QCOMPARE(view.horizontalScrollBar()->maximum(), 0);

        view.resize(600, 100);
        view.setPalette(QPalette(Qt::white, Qt::black, Qt::black, Qt::black, Qt::black, Qt::white, Qt::black));
        QFont font = view.font();
        font.setPointSizeF(2 * font.pointSizeF());
        view.setFont(font);
        QVERIFY(std::abs(findColorBounds(view, Qt::white).width() - 2 * wideBounds.width()) < 20);
    }

    void everyLessonFormulaIsValidAndFitsDock()
    {
        int formulaCount = 0;
        for (const Chapter& chapter : getBuiltInCourse())
            for (const Lesson& lesson : chapter.lessons) {
                Document document(openInputs({lesson.path}).value());
                QVERIFY2(!NotesView(document).toPlainText().contains('$'), qPrintable(lesson.id));
                for (const FormulaSpan& formula : findFormulas(document.preset().notes)) {
                    QVERIFY2(typesetFormula(formula.source).width <= 20, qPrintable(formula.source));
                    ++formulaCount;
                }
            }
        QVERIFY(formulaCount > 60);
    }
};

LAMPWORK_SUITE(FormulaTest)

} // namespace lampwork::test

#include "FormulaTest.moc"
