#pragma once

#include "core/session/code/TabId.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace lampwork {

/// The line above a pane: its draw call, with a menu of the others, then its file and who else uses that.
class SourceHeader : public QWidget {
    Q_OBJECT

public:
    SourceHeader(Document& document, QWidget* parent);

    void showTab(const TabId& tabId);

private:
    void showDrawMenu();

    Document& m_document;
    QToolButton* m_drawButton;
    QLabel* m_fileLabel;
    QLabel* m_noteLabel;
};

} // namespace lampwork
