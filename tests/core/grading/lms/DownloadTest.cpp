#include "core/grading/lms/StagedSubmission.h"
#include "tests/support/ArchiveWriter.h"
#include "tests/support/Suite.h"
#include "tests/support/System.h"
#include "tests/support/TestDirectory.h"

#include <QDirIterator>
#include <QtEndian>

#include <fstream>

using namespace lampwork;
using namespace lampwork::test;

Q_DECLARE_METATYPE(std::vector<ArchiveMember>)

class DownloadTest : public QObject {
    Q_OBJECT

    using Members = std::vector<ArchiveMember>;

    /// As `name: file=content file=content -skipped`.
    static QString describeSubmission(const SubmissionSource& source)
    {
        const QString title = source.name + (source.student && source.student->isLate ? " late" : "") + ':';
        const Result<StagedSubmission> staged = stageSubmission(source, QStringList{"a.frag", "pass-1.frag"}, {});
        if (!staged)
            return title + ' ' + staged.error().message;
        QStringList files;
        for (QDirIterator paths(staged->path, QDir::Files | QDir::System, QDirIterator::Subdirectories);
             paths.hasNext();)
            if (QFile file(paths.next()); file.open(QIODevice::ReadOnly))
                files << QDir(staged->path).relativeFilePath(file.fileName()) + '=' + file.readAll();
        files.sort();
        for (const QString& name : staged->skippedNames)
            files << '-' + name;
        for (const Diagnostic& warning : staged->warnings)
            files << '-' + warning.location.file;
        return (QStringList(title) + files).join(' ');
    }

    static QString describeInputs(const TestDirectory& scratch, const QStringList& names)
    {
        std::vector<SubmissionInput> inputs;
        for (const QString& name : names)
            inputs.push_back({name, scratch.getPath(name)});
        const Result<SubmissionList> list = listSubmissions(inputs, {});
        if (!list)
            return list.error().message;
        QStringList lines;
        for (const SubmissionSource& source : list->sources)
            lines << describeSubmission(source);
        for (const Diagnostic& warning : list->warnings)
            lines << warning.message;
        return lines.join('\n');
    }

    static QString describeArchive(const QByteArray& bytes, const QString& name = "work.zip")
    {
        const TestDirectory scratch;
        scratch.writeFile(name, bytes);
        return describeInputs(scratch, {name});
    }

    /// Returns a guard that removes the files, since Qt cannot remove one whose name is not UTF-8.
    static auto writeMembers(const QString& directory, const Members& members)
    {
        for (const ArchiveMember& member : members) {
            if (!member.name.isValidUtf8())
                requireLinux("file names that are not Unicode");
            const auto path = std::filesystem::path(directory.toStdString()) / member.name.toStdString();
            std::filesystem::create_directories(path.parent_path());
            std::ofstream(path, std::ios::binary) << member.content.toStdString();
        }
        return qScopeGuard([directory] { std::filesystem::remove_all(directory.toStdString()); });
    }

    /// A ZIP of `members` whose headers declare `size` bytes for each.
    static QByteArray createZipWithDeclaredSize(const Members& members, quint32 size)
    {
        QByteArray zip = createArchive(members);
        for (const auto& [signature, fieldOffset] : {std::pair{"PK\1\2", 24}, {"PK\3\4", 22}})
            for (qsizetype offset = 0; (offset = zip.indexOf(signature, offset)) >= 0; ++offset)
                qToLittleEndian(size, zip.data() + offset + fieldOffset);
        return zip;
    }

private slots:
    void listsOneSubmissionPerStudent_data()
    {
        QTest::addColumn<Members>("members");
        QTest::addColumn<QString>("expected");
        const QByteArray nestedZip = createArchive({{"hw/a.frag", "N"}, {"__MACOSX/hw/._a.frag", "?"}});
        QTest::newRow("Canvas") << Members{{"kimminjun_101_9001_a.frag", "K"},
                                           {"kimminjun_101_9002_report.pdf", "%PDF"},
                                           {"leeseo_LATE_102_9003_my_1_2_work.zip", nestedZip},
                                           {"ohjin_103_text.html", "<p>"}}
                                << "kimminjun_101: a.frag=K -report.pdf\n"
                                   "leeseo_102 late: my_1_2_work.zip/hw/a.frag=N\nohjin_103:";
        QTest::newRow("Canvas, anonymous")
            << Members{{"anon_aB3x9_71_a.frag", "A"}, {"LATE_anon_12345_72_a.frag", "B"}}
            << "anon_12345 late: a.frag=B\nanon_aB3x9: a.frag=A";
        QTest::newRow("Canvas, resubmitted")
            << Members{{"kim_1_10_a.frag", "old"},     {"kim_1_20_a-1.frag", "#include \"lib.glsl\""},
                       {"kim_1_21_lib-2.glsl", "L"},   {"kim_1_22_pass-1.frag", "P"},
                       {"kim_1_23_noise-3.glsl", "N"}, {"lee_2_30_a.frag", "E"}}
            << "kim_1: a.frag=#include \"lib.glsl\" lib.glsl=L noise-3.glsl=N pass-1.frag=P -a.frag\nlee_2: "
               "a.frag=E";
        QTest::newRow("Moodle") << Members{{"김 민준_7_assignsubmission_file/lib/x_1_2_y.glsl", "K"},
                                           {"김 민준_7_assignsubmission_onlinetext/onlinetext.html", "<p>"},
                                           {"Ann Lee_8_assignsubmission_file_/a.frag", "A"},
                                           {"Ann Lee_9_assignsubmission_file_a.frag", "B"},
                                           {"Participant_10_assignsubmission_file/w.zip", nestedZip}}
                                << "Ann Lee_8: a.frag=A\nAnn Lee_9: a.frag=B\nParticipant_10: w.zip/hw/a.frag=N\n"
                                   "김 민준_7: lib/x_1_2_y.glsl=K";
        QTest::newRow("Blackboard")
            << Members{{"HW_3_s_kim_attempt_2027-03-02-09-00-00_a.frag", "new"},
                       {"HW_3_s_kim_attempt_2027-03-02-09-00-00.txt", "Name: Min Kim (s_kim)\r\nAssignment: HW_3"},
                       {"HW_3_s_kim_attempt_2027-03-01-23-00-00_b.frag", "old"},
                       {"HW_3_s_lee_attempt_2027-03-01-10-00-00.txt", "Name: Ann Lee (s_lee)\n"},
                       {"HW_3_s_lee_attempt_2027-03-01-10-00-00_notes.txt", "L"}}
            << "s_kim: a.frag=new\ns_lee: notes.txt=L";
        QTest::newRow("Blackboard, without receipts")
            << Members{{"Week_3_a_kim_attempt_2027-03-02-09-00-00_a.frag", "K"},
                       {"Week_3_lee_attempt_2027-03-02-09-00-00_a.frag", "L"}}
            << "a_kim: a.frag=K\nlee: a.frag=L";
        QTest::newRow("legacy encodings")
            << Members{{"\xB1\xE8\xB9\xCE\xC1\xD8_1_assignsubmission_file/\xB0\xFA\xC1\xA6.frag", "K"},
                       {"Jos\xE9 M\xFCller_2_assignsubmission_file/caf\xE9.frag", "J"}}
            << "José Müller_2: café.frag=J\n김민준_1: 과제.frag=K";
    }

    void listsOneSubmissionPerStudent()
    {
        QFETCH(Members, members);
        QFETCH(QString, expected);
        QCOMPARE(describeArchive(createArchive(members), "gradebook_2027_10_hw.zip"), expected);
        Members wrappedMembers = members;
        for (ArchiveMember& member : wrappedMembers)
            member.name.prepend("submissions\\");
        QCOMPARE(describeArchive(createArchive(wrappedMembers)), expected);

        const TestDirectory scratch;
        const auto removeFiles = writeMembers(scratch.getPath("class"), members);
        QCOMPARE(describeInputs(scratch, {"class"}), expected);
        QStringList entryNames = listDirectoryNames(scratch.getPath("class"));
        for (QString& name : entryNames)
            name.prepend("class/");
        QCOMPARE(describeInputs(scratch, entryNames), expected);
    }

    void otherArchivesAreOneSubmission()
    {
        const Members members{{"kim_2027_03_a.frag", "K"}, {"lee_2027_03_a.frag", "L"}};
        for (const char* suffix : {".zip", ".7z", ".tar.gz"}) {
            const QString name = QString("work") + suffix;
            QCOMPARE(describeArchive(createArchive(members, suffix), name),
                     QString("%1: %1/kim_2027_03_a.frag=K %1/lee_2027_03_a.frag=L").arg(name));
        }
    }

    void readsLooseFilesWithLegacyNames()
    {
        const TestDirectory scratch;
        const auto removeFiles = writeMembers(
            scratch.getPath(), {{"\xB1\xE8.frag", "K"}, {"\xC0\xCC.frag", "L"}, {"Ren\xE9/\xE9t\xE9.frag", "R"}});
        QCOMPARE(describeInputs(scratch, listDirectoryNames(scratch.getPath())),
                 "René: été.frag=R\n김.frag: 김.frag=K\n이.frag: 이.frag=L");
    }

    void reportsWhatBelongsToNoStudent()
    {
        const TestDirectory scratch;
        scratch.writeFile("1.zip", createArchive({{"a_1_5_a.frag", "A"}, {"b_2_6_a.frag", "B"}, {"c.frag", "C"}}));
        scratch.writeFile("2.zip", createArchive({{"b_LATE_2_7_a.frag", "D"}}));
        QCOMPARE(describeInputs(scratch, {"1.zip", "2.zip"}),
                 "a_1: a.frag=A\nb_2 late: a.frag=D\nc.frag is not graded, because its name identifies no student\n"
                 "b_2 is in several downloads; the last one is graded");
    }

    void confinesEntriesToTheirSubmission()
    {
        const TestDirectory scratch;
        const QByteArray outsidePath = scratch.writeFile("solution.frag", "secret").toUtf8();
        const QByteArray innerZip =
            createArchive({{"../../b.frag", "B"}, {"link.frag", outsidePath, true}, {"/c.frag", "C"}});
        QCOMPARE(describeArchive(createArchive(
                     {{"a_1_5_w.zip", innerZip}, {"b_2_6_../a.frag", "D"}, {"c_3_7_a.frag", outsidePath, true}})),
                 "a_1: w.zip/c.frag=C -w.zip/../../b.frag -w.zip/link.frag\nb_2: -../a.frag\nc_3: -a.frag");
        scratch.writeFile("class/a_1_5_a.frag", "A");
        createLink(outsidePath, scratch.getPath("class/b_2_6_a.frag"));
        QCOMPARE(describeInputs(scratch, {"class"}), "a_1: a.frag=A\nb_2: -a.frag");
    }

    void oneStudentsArchiveCostsNoOtherStudent()
    {
        QByteArray deepZip = createArchive({{"a.frag", "A"}});
        for (int depth = 1; depth < maxArchiveDepth; ++depth)
            deepZip = createArchive({{"z.zip", deepZip}});
        const Members members{{"a_1_1_z.zip", deepZip},
                              {"b_2_2_z.zip", createArchive({{"z.zip", deepZip}})},
                              {"c_3_3_z.zip", createZipWithDeclaredSize({{"a.frag", "A"}}, 300 << 20)},
                              {"d_4_4_z.zip", createArchive(Members(submissionBudget.maxEntryCount + 1, {"a"}))},
                              {"e_5_5_z.zip", "not an archive"},
                              {"f_6_6_z.zip", "not an archive"},
                              {"f_6_7_a.frag", "F"}};
        QCOMPARE(describeArchive(createArchive(members)),
                 "a_1: z.zip/z.zip/z.zip/a.frag=A\n"
                 "b_2: archives are nested deeper than the limit of 3\n"
                 "c_3: the uncompressed size exceeds the limit of 256 MiB\n"
                 "d_4: the number of files exceeds the limit of 20000\n"
                 "e_5: cannot read the archive: Unrecognized archive format\n"
                 "f_6: a.frag=F -z.zip");
    }

    void rejectsUnreadableDownload()
    {
        const Members members{{"a_1_1_a.frag", QByteArray(1000, 'A')}, {"b_2_2_a.frag", "B"}};
        QCOMPARE(describeArchive(createZipWithDeclaredSize(members, 3U << 30)),
                 "the uncompressed size exceeds the limit of 4096 MiB");
        QVERIFY(!describeArchive(createZipWithDeclaredSize(members, 10)).contains("a.frag=A"));
        QVERIFY_CONTAINS(describeArchive(createArchive(members).chopped(30)), "cannot read the archive");
    }
};

LAMPWORK_SUITE(DownloadTest)
#include "DownloadTest.moc"
