#pragma once

#include "core/session/debugger/ChangedSources.h"

#include <QPlainTextEdit>

namespace lampwork {

/// Shows a line diff, with context, of the stages of two draws and of the include files that both projects have
/// open.
class SourceDiff : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit SourceDiff(QWidget* parent = nullptr);

    /// See collectChangedSources().
    void showDiff(const Project& projectA, int drawIndexA, const Project& projectB);

protected:
    void changeEvent(QEvent* event) override;

private:
    void rebuildDocument();

    std::vector<ChangedSource> m_sources;
};

} // namespace lampwork
