package dev.assay.engines.file;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.jspecify.annotations.Nullable;

/** A spreadsheet's cell as text. A date there is only a number with a date's format. */
final class SheetCells {
    private static final Pattern LITERALS =
            Pattern.compile("\"[^\"]*\"|\\\\.|[_*].|\\[(?![hms]+\\])[^\\]]*\\]|general");
    private static final Pattern POINT_OR_THOUSANDS = Pattern.compile("\\s*[-+]?[1-9]\\d{0,2}\\.\\d{3}\\s*");
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final Pattern ZEROS = Pattern.compile("00+");
    private static final BigDecimal MILLIS_PER_DAY = BigDecimal.valueOf(86_400_000);
    private static final BigDecimal LAST_DAY = BigDecimal.valueOf(2_958_466);
    private static final int FICTIONAL_LEAP_DAY = 60;
    private static final int EXCEL_DIGITS = 15;

    private enum Look {
        NUMBER,
        PADDED,
        DATE,
        DATE_AND_TIME,
        TIME
    }

    private final Map<String, Look> looks = new HashMap<>();
    private final boolean from1904;
    private final char decimalMark;
    private boolean marksInText;

    SheetCells(boolean from1904, char decimalMark) {
        this.from1904 = from1904;
        this.decimalMark = decimalMark;
    }

    String text(@Nullable Cell cell) {
        Object value = cell == null ? null : cell.getValue();
        if (cell == null || value == null) {
            // A formula that was never calculated is no missing value.
            return cell == null || cell.getFormula() == null ? "" : "=" + cell.getFormula();
        }
        if (!(value instanceof BigDecimal number)) {
            marksInText |= POINT_OR_THOUSANDS.matcher(value.toString()).matches();
            return unescaped(value.toString());
        }
        String format = format(cell);
        Look look = looks.computeIfAbsent(format, SheetCells::look);
        if (look == Look.NUMBER || number.signum() < 0 || look != Look.PADDED && number.compareTo(LAST_DAY) >= 0) {
            return plain(number);
        }
        if (look == Look.PADDED) {
            return "0".repeat(Math.max(0, format.length() - plain(number).length())) + plain(number);
        }
        LocalDateTime time = time(number);
        if (look == Look.TIME && number.compareTo(BigDecimal.ONE) < 0) {
            return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
        }
        boolean day = look == Look.DATE && time.toLocalTime().equals(LocalTime.MIDNIGHT);
        return (day ? DateTimeFormatter.ISO_LOCAL_DATE : DateTimeFormatter.ISO_LOCAL_DATE_TIME).format(time);
    }

    /** Of the cells read so far, only those typed as text can leave the decimal mark in doubt. */
    TextPart.Marks marks() {
        return marksInText ? TextPart.Marks.POINT_UNLESS_TOLD : TextPart.Marks.NATIVE;
    }

    /** A workbook spells a character that XML would lose by its number: a carriage return is {@code _x000D_}. */
    private static String unescaped(String text) {
        return text.contains("_x")
                ? ESCAPE.matcher(text)
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))))
                : text;
    }

    /** Formats with these numbers are dates and times of Excel's own, which a workbook need not spell out. */
    private static String format(Cell cell) {
        int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        boolean date = id >= 14 && id <= 17 || id >= 27 && id <= 31 || id == 36 || id >= 50 && id <= 58;
        if (id == 32 || id == 33) {
            return "h";
        }
        return date ? "ymd" : id == 22 ? "ymd h" : Objects.requireNonNullElse(cell.getDataFormatString(), "");
    }

    private static Look look(String format) {
        String codes = LITERALS.matcher(format.toLowerCase(Locale.ROOT)).replaceAll("");
        boolean clock = codes.contains("h") || codes.contains("s");
        if (codes.contains("[")) {
            return Look.NUMBER;
        } else if (codes.contains("y") || codes.contains("d") || !clock && codes.contains("mmm")) {
            return clock ? Look.DATE_AND_TIME : Look.DATE;
        }
        return clock ? Look.TIME : ZEROS.matcher(format).matches() ? Look.PADDED : Look.NUMBER;
    }

    private LocalDateTime time(BigDecimal days) {
        LocalDate epoch = from1904
                ? LocalDate.of(1904, 1, 1)
                : LocalDate.of(1899, 12, days.intValue() < FICTIONAL_LEAP_DAY ? 31 : 30);
        long millis =
                days.multiply(MILLIS_PER_DAY).setScale(0, RoundingMode.HALF_UP).longValue();
        return epoch.atStartOfDay().plus(Duration.ofMillis(millis));
    }

    /** Excel saves 1.1 as 1.1000000000000001: the same double, in more digits than were typed. */
    private String plain(BigDecimal number) {
        BigDecimal typed = number.round(new MathContext(EXCEL_DIGITS));
        BigDecimal meant = (number.scale() > 0 && typed.doubleValue() == number.doubleValue() ? typed : number)
                .stripTrailingZeros();
        return (Math.abs(meant.scale()) > 40 ? meant.toString() : meant.toPlainString()).replace('.', decimalMark);
    }
}
