#include "core/glsl/generators/StageTemplates.h"
#include "tests/core/glsl/ProgramHelpers.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class OutputReflectionTest : public QObject {
    Q_OBJECT

    static glsl::Program prepareCompute(const QByteArray& code)
    {
        return prepareStageTexts({{Stage::Compute, "layout(local_size_x = 4) in;\n" + code}}, {}, {.version = 450});
    }

    static QString formatAccess(const glsl::MemoryAccess& access)
    {
        return QString(access.isRead ? "r" : "") + (access.isWritten ? "w" : "") +
               (access.isWrittenBeforeRasterizer ? "v" : "");
    }

private slots:
    void computeShaderIsAloneInItsProgram()
    {
        const QByteArray text = glsl::generateStageTemplate({}, Stage::Compute);
        const glsl::Program program = prepareStageTexts({{Stage::Compute, text}}, {}, {.version = 450});
        QCOMPARE(collectValidatorErrors(program), "");
        QVERIFY(program.isCompute() && !program.stages[Stage::Vertex] && !program.stages[Stage::Fragment]);
        QVERIFY(program.workGroupSize == glm::ivec3(8, 8, 1));
        QCOMPARE(program.uniforms.front().imageFormat, "rgba8");

        const glsl::Program mixed =
            prepareStageTexts({{Stage::Compute, text}, {Stage::Fragment, "void main() {}"}}, {}, {.version = 450});
        QVERIFY(!mixed.isCompilable);
        QVERIFY(formatDiagnosticLines(mixed.diagnostics).contains("also has a fragment shader"));
    }

    void oldDriverIsNamed()
    {
        const auto getErrors = [](Stage stage, const QByteArray& code) {
            return formatDiagnosticLines(
                prepareStageTexts({{stage, "#version 430\n" + code + "void main() {}"}}, {}, {.version = 410})
                    .diagnostics);
        };
        QCOMPARE(getErrors(Stage::Compute, ""),
                 "/compute:1: error: a compute shader requires OpenGL 4.3, but the driver supports only 4.1");
        QCOMPARE(getErrors(Stage::Fragment, "buffer B {\nint n; } b;"),
                 "/fragment:2: error: a storage block requires OpenGL 4.3, but the driver supports only 4.1");
        QCOMPARE(getErrors(Stage::Vertex, "writeonly uniform image2D i;"),
                 "/vertex:2: error: an image uniform requires OpenGL 4.2, but the driver supports only 4.1");
    }

    void memoryAccess_data()
    {
        QTest::addColumn<QByteArray>("statement");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char* statement, const char* expected) {
            QTest::newRow(statement) << QByteArray(statement) << expected;
        };
        addRow("int n = values.length() + imageSize(image).x;", "||");
        addRow("values[named.index] = 1;", "w|r|");
        addRow("atomicAdd(values[0], 1); named.index++;", "rw|rw|");
        addRow("imageStore(image, ivec2(0), ivec4(values[0]));", "r||w");
        addRow("load(image);", "||r");
        addRow("imageAtomicAdd(image, ivec2(0), 1);", "||rw");
        addRow("clear();", "w||");
    }

    void memoryAccess()
    {
        QFETCH(QByteArray, statement);
        const glsl::Program program =
            prepareCompute("buffer Values { int values[]; }; buffer Named { int index; } named;"
                           "layout(r32i) uniform iimage2D image; void clear() { values[0] = 0; }"
                           "int load(iimage2D source) { return imageLoad(source, ivec2(0)).x; } void main() {" +
                           statement + '}');
        QCOMPARE(program.storageBlocks.size(), 2U);
        QCOMPARE(program.storageBlocks[1].name, "Named");
        QTEST(QString(formatAccess(program.storageBlocks[0].access) + '|' +
                      formatAccess(program.storageBlocks[1].access) + '|' +
                      formatAccess(program.uniforms.at(0).access)),
              "expected");
    }

    void accessIsMergedOverStages()
    {
        const QByteArray header = "#version 430\nbuffer Counter { int count; };";
        const glsl::Program program =
            prepareStageTexts({{Stage::Vertex, header + "void main() { count = 1; }"},
                               {Stage::Fragment, header + "out int c; void main() { c = count; }"}},
                              {}, {.version = 450});
        QCOMPARE(program.storageBlocks.size(), 1U);
        QCOMPARE(formatAccess(program.storageBlocks[0].access), "rwv");
    }

    void fragmentOutputs_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char* name, const char* code, const char* expected) {
            QTest::newRow(name) << QByteArray(code) << expected;
        };
        addRow("legacy", "\nvoid main() { gl_FragColor = vec4(1); }", "0.0 gl_FragColor:2");
        addRow("legacy array", "void main() { gl_FragData[0] = vec4(1);\ngl_FragData[2] = vec4(1); }",
               "0.0 gl_FragData[0]:1, 2.0 gl_FragData[2]:2");
        addRow("declaration order",
               "out vec4 z, pair[2]; layout(location = 1) out vec4 b;\nout int a;"
               "void main() { z = pair[1] = b = vec4(1); }",
               "0.0 z:1, 1.0 b:1, 3.0 pair[1]:1, 4.0 a:2 unwritten");
        addRow("dual source",
               "layout(location = 0, index = 1) out vec4 b; layout(location = 0) out vec4 a;"
               "void main() { a = b = vec4(1); }",
               "0.0 a:1, 0.1 b:1");
    }

    void fragmentOutputs()
    {
        QFETCH(QByteArray, code);
        const glsl::Program program = prepareFragmentText(code);
        QStringList outputs;
        for (const glsl::FragmentOutput& output : program.fragmentOutputs)
            outputs << QString("%1.%2 %3:%4%5")
                           .arg(output.layoutLocation)
                           .arg(output.index)
                           .arg(output.name)
                           .arg(output.location.line)
                           .arg(output.isWritten ? "" : " unwritten");
        QTEST(outputs.join(", "), "expected");
        QCOMPARE(collectValidatorErrors(program), "");
    }

    void geometryInputIsNotTheOutput()
    {
        const glsl::Program program = prepareStageTexts(
            {{Stage::Geometry,
              "layout(points, max_vertices = 1) out; layout(lines_adjacency) in; void main() {}"}});
        QCOMPARE(program.geometryInput, glsl::InputPrimitive::LinesAdjacency);
    }
};

LAMPWORK_SUITE(OutputReflectionTest)

} // namespace lampwork::test

#include "OutputReflectionTest.moc"
