#include "editors/lessons/LessonList.h"
#include "editors/lessons/LessonSearchField.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class LessonListTest : public QObject {
    Q_OBJECT

    /// A visible list that records the lesson ids of the signals it emits.
    struct LessonListFixture : LessonList {
        LessonListFixture(const std::vector<Chapter>& course, int height, const QString& openPath = {})
        {
            connect(this, &LessonList::lessonActivated,
                    [this](const Lesson& lesson) { activatedIds += lesson.id; });
            connect(this, &LessonList::thumbnailRequested,
                    [this](const Lesson& lesson) { requestedThumbnailIds += lesson.id; });
            setCourse(course);
            setCurrentLesson(openPath);
            resize(240, height);
            show();
            QVERIFY(QTest::qWaitForWindowExposed(this));
            QCoreApplication::processEvents();
        }

        QRect getRowRect(int row) const { return visualRect(model()->index(row, 0)); }
        QImage grabRowImage(int row) { return viewport()->grab(getRowRect(row)).toImage(); }

        QStringList activatedIds;
        QStringList requestedThumbnailIds;
    };

    /// Creates two chapters of 20 lessons. Rows 0 and 21 are their headings.
    static std::vector<Chapter> createTestCourse()
    {
        std::vector<Chapter> course{{"Week 1"}, {"Week 2"}};
        for (int i = 0; i < 40; ++i) {
            const QString id = QString::number(i);
            course[i / 20].lessons.push_back({id, i == 30 ? "<b>Zebra" : "Task " + id, "/course/" + id + ".lamp"});
        }
        return course;
    }

private slots:
    void activatesLessonButNotHeadingOnClick()
    {
        LessonListFixture list(createTestCourse(), 300);
        for (const int row : {0, 3})
            QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.getRowRect(row).center());
        QCOMPARE(list.activatedIds, QStringList{"2"});
    }

    void skipsHeadingsAndActivatesOnEnterOrSpace()
    {
        LessonListFixture list(createTestCourse(), 300, "/course/19.lamp");
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Return, Qt::Key_Home, Qt::Key_Up, Qt::Key_Space, Qt::Key_End})
            QTest::keyClick(&list, key);
        QCOMPARE(list.activatedIds, (QStringList{"20", "0"}));
    }

    void searchFiltersByTitleAndChapter()
    {
        LessonListFixture list(createTestCourse(), 300, "/course/19.lamp");
        LessonSearchField searchField(list);
        searchField.setText("week 2 task 35");
        QCOMPARE(list.model()->rowCount(), 2);
        QCOMPARE(list.model()->index(0, 0).data(), "Week 2");
        searchField.setText("no such lesson");
        QTest::keyClick(&searchField, Qt::Key_Enter);
        QVERIFY(list.model()->rowCount() == 0 && list.activatedIds.isEmpty());
        QTest::keyClick(&searchField, Qt::Key_Escape);
        QCOMPARE(list.currentIndex().data(), "Task 19");
        QTest::keyClicks(&list, "<b>z");
        QTest::keyClick(&list, Qt::Key_Enter);
        QCOMPARE(list.activatedIds.back(), "30");
        QVERIFY(list.currentIndex().data(Qt::ToolTipRole).toString().contains("&lt;b&gt;Zebra"));
    }

    void scrollsToAndHighlightsOpenLesson()
    {
        LessonListFixture list(createTestCourse(), 300, "/course/35.lamp");
        QVERIFY(list.viewport()->rect().contains(list.getRowRect(37)));
        QCOMPARE(list.model()->index(37, 0).data(Qt::AccessibleDescriptionRole), "currently open");
        const QColor accent = list.palette().color(QPalette::Active, QPalette::Highlight);
        QCOMPARE(list.grabRowImage(37).pixelColor(2, 20), accent);
        list.setCurrentLesson("/elsewhere/work.lamp");
        QVERIFY(list.grabRowImage(37).pixelColor(2, 20) != accent);
        QVERIFY(list.activatedIds.isEmpty());
    }

    void requestsOnlyVisibleThumbnailsOnce()
    {
        LessonListFixture list(createTestCourse(), 160);
        QTRY_COMPARE(list.requestedThumbnailIds, (QStringList{"0", "1", "2"}));
        QImage red(800, 600, QImage::Format_RGB32);
        red.fill(Qt::red);
        list.setThumbnail("/course/1.lamp", red);
        QCOMPARE(list.grabRowImage(2).pixelColor(36, 24), QColor(Qt::red));
        QVERIFY(list.grabRowImage(1).pixelColor(36, 24) != QColor(Qt::red));
        QCoreApplication::processEvents();
        QCOMPARE(list.requestedThumbnailIds.size(), 3);
    }

    void hasThumbnailForEveryBuiltInLesson()
    {
        LessonListFixture list(getBuiltInCourse(), 300);
        QSet<QRgb> centerColors;
        for (int row = 0; row < list.model()->rowCount(); ++row) {
            list.scrollTo(list.model()->index(row, 0));
            centerColors.insert(list.grabRowImage(row).pixel(36, 20));
        }
        QCoreApplication::processEvents();
        QCOMPARE(list.requestedThumbnailIds, QStringList());
        QVERIFY(centerColors.size() > 20);
    }
};

LAMPWORK_SUITE(LessonListTest)

} // namespace lampwork::test

#include "LessonListTest.moc"
