#include "output/svg/document.h"

#include "base/text.h"
#include "output/svg/arrows.h"
#include "output/svg/markup.h"

enum { MARGIN = 20, SECTION_GAP = 44 };

static void write_prologue(FILE *spool, FILE *out) {
    intmax_t width = 0, height = -SECTION_GAP;
    for (SectionHeader section; fread(&section, sizeof section, 1, spool) == 1;) {
        width = MAX(width, section.width);
        height += section.height + SECTION_GAP;
        fseeko(spool, (off_t)section.length, SEEK_CUR);
    }
    width += MARGIN + MARGIN;
    height = MAX(height, 0) + MARGIN + MARGIN;
    g_autoptr(Text) definitions = text_new("");
    svg_add_arrowheads(definitions);
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%jd\" height=\"%jd\" "
            "viewBox=\"0 0 %jd %jd\" fill=\"" INK "\" font-size=\"14\" "
            "font-family=\"Helvetica, Arial, sans-serif\">\n"
            "%s<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
            width, height, width, height, definitions->str);
}

static bool copy_bytes(FILE *from, FILE *to, uint64_t length) {
    char bytes[64 * 1024];
    for (size_t count = 0; length > 0; length -= count) {
        count = MIN(length, sizeof bytes);
        if (fread(bytes, 1, count, from) != count || fwrite(bytes, 1, count, to) != count)
            return false;
    }
    return true;
}

bool svg_write_document(FILE *spool, FILE *out) {
    if (fseeko(spool, 0, SEEK_SET) != 0)
        return false;
    write_prologue(spool, out);
    if (ferror(spool) || fseeko(spool, 0, SEEK_SET) != 0)
        return false;
    intmax_t y = MARGIN;
    for (SectionHeader section; fread(&section, sizeof section, 1, spool) == 1;) {
        fprintf(out, "<g transform=\"translate(%d %jd)\">\n", MARGIN, y);
        if (y > MARGIN)
            fprintf(out,
                    "<rect x=\"-%d\" y=\"-%d\" width=\"100%%\" height=\"1\" fill=\"#dde3ea\"/>\n",
                    MARGIN, SECTION_GAP / 2);
        if (!copy_bytes(spool, out, section.length))
            return false;
        fputs("</g>\n", out);
        y += section.height + SECTION_GAP;
    }
    return fputs("</svg>\n", out) >= 0 && !ferror(spool) && !ferror(out);
}
