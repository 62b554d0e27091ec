#pragma once

#include "core/engine/export/ExportFormat.h"

#include <QDialog>

#include <glm/glm.hpp>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace lampwork {

/// Asks for the format and the size of an export. It remembers the format under `settingsKey`.
class FrameExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The first of `formats` is the default.
    FrameExportDialog(const QString& title, std::vector<ExportFormat> formats, const QString& settingsKey,
                      glm::ivec2 viewportSize, QWidget* parent);

    const std::vector<ExportFormat>& formats() const { return m_formats; }
    ExportFormat getFormat() const;
    glm::ivec2 getImageSize() const;
    /// Adds a button that closes the dialog with `resultCode`.
    void addResultButton(const QString& text, int resultCode);

signals:
    void formatOrSizeChanged();

protected:
    QFormLayout& form() { return *m_form; }
    /// Shows `text` above the buttons.
    void setStatus(const QString& text, bool canExport);

private:
    void addSizeRows(glm::ivec2 viewportSize);

    std::vector<ExportFormat> m_formats;
    QFormLayout* m_form;
    QComboBox* m_formatComboBox;
    QSpinBox* m_widthSpinBox = nullptr;
    QSpinBox* m_heightSpinBox = nullptr;
    QLabel* m_statusLabel;
    QDialogButtonBox* m_buttonBox;
};

} // namespace lampwork
