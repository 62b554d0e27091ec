#include "core/document/io/ProjectSaver.h"
#include "core/session/editing/FuzzyMatch.h"
#include "core/session/editing/ProjectRename.h"
#include "core/session/editing/ProjectSearch.h"
#include "tests/core/session/editing/EditingUtils.h"

namespace lampwork::test {

class ProjectEditingTest : public QObject {
    Q_OBJECT

    Project openShaders(const QByteArray& fragmentText, const QByteArray& vertexText = {}) const
    {
        QStringList inputs{m_directory.writeFile("a.frag", fragmentText)};
        if (!vertexText.isEmpty())
            inputs << m_directory.writeFile("a.vert", vertexText);
        return createJob(inputs).project;
    }

    /// Renames the first `oldName` in `file`. Returns the error, if any.
    QString renameSymbol(Document& document, const QByteArray& oldName, const QByteArray& newName,
                         const QString& file = "a.frag") const
    {
        const ProjectWorkspace workspace = createWorkspace(document.project());
        const QString path = m_directory.getPath(file);
        const auto entity =
            glsl::ide::findEntity(workspace, {path, workspace.readInclude(path)->indexOf(oldName), oldName});
        const auto edit = computeProjectRename(document.project(), workspace, entity.value(), newName);
        return edit ? applyProjectEdit(document, {}, *edit).error_or(Diagnostic()).message : edit.error();
    }

    static QByteArray getFragmentText(const Document& document)
    {
        return document.getSource(getSourceId(document.preset().draws[0], Stage::Fragment)).text;
    }

    TestDirectory m_directory;

private slots:
    void keepsImage_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QByteArray>("oldName");
        QTest::addColumn<QByteArray>("newName");
        const auto addRow = [](const char* name, const QByteArray& code, const QByteArray& oldName,
                               const QByteArray& newName) { QTest::newRow(name) << code << oldName << newName; };
        addRow("binding", "uniform vec2 resolution;\nvec3 f() { return gl_FragCoord.xyz / resolution.xyx; }",
               "resolution", "k");
        addRow("new binding", "uniform float gain;\nvec3 f() { return vec3(gain); }", "gain", "time");
        addRow("default value", "uniform float shininess;\nvec3 f() { return vec3(shininess / 99.0); }",
               "shininess", "k");
        addRow("default color", "uniform vec3 baseTint;\nvec3 f() { return baseTint; }", "baseTint", "offset");
        addRow("inferred space", "uniform vec3 lightDirection;\nvec3 f() { return vec3(dot(n, lightDirection)); }",
               "lightDirection", "k");
        addRow("struct member",
               "uniform struct L { vec3 position; } light;\nvec3 f() { return light.position * 0.1; }", "position",
               "k");
        addRow("placeholder", "uniform sampler2D normalMap;\nvec3 f() { return texture(normalMap, n.xy).rgb; }",
               "normalMap", "k");
    }

    void keepsImage()
    {
        QFETCH(QByteArray, code);
        QFETCH(QByteArray, oldName);
        QFETCH(QByteArray, newName);
        Document document(openShaders(
            "#version 330\nin vec3 n; out vec4 c;\n" + code + "\nvoid main() { c = vec4(f(), 1.0); }",
            "#version 330\nin vec4 aPos; in vec3 aNormal; out vec3 n; uniform mat4 modelView, projection;\n"
            "void main() { n = mat3(modelView) * aNormal; gl_Position = projection * modelView * aPos; }"));
        const QImage expected = renderProject(document.project()).image;
        Project textOnly = document.project();
        textOnly.sources.at(getSourceId(textOnly.preset.draws[0], Stage::Fragment)).text.replace(oldName, newName);
        QVERIFY(computeMaxDifference(renderProject(textOnly).image, expected) > 0);
        QCOMPARE(renameSymbol(document, oldName, newName), QString());
        QCOMPARE(computeMaxDifference(renderProject(document.project()).image, expected), 0);
        QCOMPARE(document.undoStack().count(), 1);
    }

    void refusesWhatNoBindingExpresses()
    {
        Document document(openShaders("in vec2 vUv; uniform sampler2D u_tex1; uniform vec2 u_tex1Resolution;\n"
                                      "void main() { gl_FragColor = texture2D(u_tex1, vUv / u_tex1Resolution); }"));
        QVERIFY_CONTAINS(renameSymbol(document, "vUv", "k"), "without a vertex shader");
        QVERIFY_CONTAINS(renameSymbol(document, "u_tex1", "k"), "'u_tex1Resolution' depends on the old name");
        QVERIFY(!document.isModified());
        QCOMPARE(renameSymbol(document, "vUv", "texCoord"), QString());
    }

    void movesPresetEntries()
    {
        Project project = openShaders("uniform float gain[2]; void main() { gl_FragColor = vec4(gain[1]); }");
        Preset& preset = project.preset;
        preset.uniforms.overrides = {{"gain[1]", {0.5}}, {"gains", {2}}, {"level", {3}}};
        preset.teaching.snapshots = {{.overrides = {{"gain", {4}}}}};
        preset.teaching.presentedUniforms = preset.teaching.fixedUniforms = {"gain"};
        Document document(project);
        QCOMPARE(renameSymbol(document, "gain", "level"), QString());
        QCOMPARE(document.preset().uniforms.overrides, (UniformValueMap{{"level[1]", {0.5}}, {"gains", {2}}}));
        QCOMPARE(document.preset().teaching.snapshots[0].overrides, (UniformValueMap{{"level", {4}}}));
        QCOMPARE(document.preset().teaching.presentedUniforms, QStringList{"level"});
        QCOMPARE(document.preset().teaching.fixedUniforms, QStringList{"level"});
        document.undoStack().undo();
        QVERIFY(!document.hasEdits());
    }

    void keepsSettingsOfUnrelatedDraw()
    {
        Project project = openShaders("uniform float gain; void main() { gl_FragColor = vec4(gain); }");
        project.preset.draws.emplace_back().stages[Stage::Fragment] = {
            project.addSource({.label = "b", .text = "uniform float gain, level; void main() {}"})};
        project.preset.uniforms.overrides = {{"gain", {0.5}}, {"level", {3}}};
        project.preset.teaching.presentedUniforms = {"gain"};
        Document document(project);
        QCOMPARE(renameSymbol(document, "gain", "level"), QString());
        QCOMPARE(document.preset().getMergedOverrides(0).overrides, (UniformValueMap{{"level", {0.5}}}));
        QCOMPARE(document.preset().getMergedOverrides(1).overrides, project.preset.uniforms.overrides);
        QCOMPARE(document.preset().teaching.presentedUniforms, (QStringList{"gain", "level"}));
    }

    void keepsBuffersAndImagesConnected()
    {
        Project project =
            openShaders("#version 430\nbuffer Data { float gain; }; uniform sampler2D field; out vec4 c;\n"
                        "void main() { c = gain * texelFetch(field, ivec2(0), 0); }");
        const QByteArray computeText = "#version 430\nlayout(local_size_x = 1) in; buffer Data { float factor; };\n"
                                       "layout(rgba32f) uniform image2D field; void main() { factor = 0.5; "
                                       "imageStore(field, ivec2(0), vec4(1.0)); }";
        project.preset.draws.emplace(project.preset.draws.begin())->stages[Stage::Compute] = {
            project.openSource(m_directory.writeFile("a.comp", computeText)).value()};
        project.preset.buffers["Data"] = {64};
        Document document(project);
        QCOMPARE(renameSymbol(document, "Data", "Shared") + renameSymbol(document, "field", "source") +
                     renameSymbol(document, "field", "result", "a.comp"),
                 QString());
        const FrameResult result = renderProject(document.project());
        QCOMPARE(formatDiagnostics(result.diagnostics), QString());
        QVERIFY(std::abs(getCenterPixel(result.image).red() - 128) <= 1);
        QCOMPARE(document.preset().buffers.at("Shared").byteCount, 64);
    }

    void keepsSelectedSubroutine()
    {
        Project project = openShaders(
            "#version 400\nsubroutine float Level(); subroutine uniform Level pick; out vec4 c;\n"
            "subroutine(Level) float dark() { return 0.0; } subroutine(Level) float lit() { return 1.0; }\n"
            "void main() { c = vec4(pick()); }");
        project.preset.uniforms.subroutines["pick"] = "lit";
        Document document(project);
        QCOMPARE(renameSymbol(document, "lit", "bright") + renameSymbol(document, "pick", "getLevel") +
                     renameSymbol(document, "Level", "Getter"),
                 QString());
        const FrameResult result = renderProject(document.project());
        QCOMPARE(formatDiagnostics(result.diagnostics), QString());
        QCOMPARE(getCenterPixel(result.image), QColor(Qt::white));
    }

    void renamesInTaskCommentsAndTests()
    {
        const QByteArray text = "float $(float x) {\n// @task(a)\nfloat % = x;\n// @accept(b) float % = 2.0 * "
                                "x;\n// @blank float % = 0.0;\n"
                                "// @check(positive) % > $(0.0)\n// @check(small) % < 1.0\n// @end\nreturn %; "
                                "}\nvoid main() { float s; }";
        Project project = openShaders(QByteArray(text).replace('$', "wrap").replace('%', "shade"));
        project.preset.teaching.tasks = {{.name = "a", .tests = {"wrap(v.wrap)"}}};
        Document document(project);
        QCOMPARE(renameSymbol(document, "shade", "s") + renameSymbol(document, "wrap", "soften"), QString());
        QCOMPARE(QString(getFragmentText(document)), QByteArray(text).replace('$', "soften").replace('%', "s"));
        QCOMPARE(document.preset().teaching.tasks[0].tests, QStringList{"soften(v.wrap)"});
    }

    void replacesInUnopenedIncludeAndKeepsLineEnds()
    {
        m_directory.writeFile("lib.glsl", "float gain;\r\nfloat again;\r\n");
        Document document(openShaders("#if 0\n#include \"lib.glsl\"\n#endif\nvoid main() { gain; }"));
        const glsl::ide::SearchQuery query{.pattern = "gain", .replacement = "level", .matchesWholeWords = true};
        const SearchResults results = searchProject(document.project(), query).value();
        QCOMPARE(results.size(), 2U);
        QCOMPARE(results[1].findCurrentOffset(results[1].hits.at(0), "//\n" + results[1].text + "//"), 9);
        QVERIFY(applyProjectEdit(document, {}, {computeReplacements(document.project(), query).value()}));
        QCOMPARE(document.undoStack().count(), 1);
        QVERIFY(saveProject(document.project(), {}));
        QCOMPARE(m_directory.readFile("lib.glsl"), "float level;\r\nfloat again;\r\n");
    }

    void ranksWordStartsAndAdjacentCharacters()
    {
        const auto computeScore = [](const QString& pattern, const QString& text) {
            return findFuzzyMatch(pattern, text).value().score;
        };
        QVERIFY(!findFuzzyMatch("mf", "Format"));
        QVERIFY(computeScore("fd", "Format Document") > computeScore("fd", "Fold"));
        QVERIFY(computeScore("save", "File: Save") > computeScore("save", "Show a Variable"));
        QCOMPARE(findFuzzyMatch("re sym", "Edit: Rename Symbol").value().indices,
                 (std::vector<qsizetype>{6, 7, 13, 14, 15}));
    }
};

LAMPWORK_SUITE(ProjectEditingTest)

} // namespace lampwork::test

#include "ProjectEditingTest.moc"
