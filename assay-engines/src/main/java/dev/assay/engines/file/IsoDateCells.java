package dev.assay.engines.file;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLEventFactory;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLEventWriter;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.events.Attribute;
import javax.xml.stream.events.StartElement;
import javax.xml.stream.events.XMLEvent;

/** Strict Open XML holds a date in a cell of type {@code d}, as ISO text. The workbook reader knows no such type. */
final class IsoDateCells {
    private static final Pattern SHEET = Pattern.compile("(?i).*worksheets/[^/]+\\.xml");
    private static final QName TYPE = new QName("t");
    private static final long HALF_A_MILLISECOND = 500_000;

    private final XMLEventFactory events = XMLEventFactory.newDefaultFactory();
    private boolean found;

    private IsoDateCells() {}

    /** Copies a workbook with those cells as text, and answers whether it has any. */
    static boolean copyAsText(Path workbook, Path copy) throws IOException {
        IsoDateCells cells = new IsoDateCells();
        try (ZipFile parts = new ZipFile(workbook.toFile());
                ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(copy)))) {
            out.setLevel(Deflater.BEST_SPEED);
            for (ZipEntry part : Collections.list(parts.entries())) {
                out.putNextEntry(new ZipEntry(part.getName()));
                try (InputStream in = parts.getInputStream(part)) {
                    if (SHEET.matcher(part.getName()).matches()) {
                        cells.copySheet(in, out);
                    } else {
                        in.transferTo(out);
                    }
                }
            }
        } catch (XMLStreamException broken) {
            throw new IOException(broken);
        }
        return cells.found;
    }

    private void copySheet(InputStream in, OutputStream out) throws XMLStreamException {
        XMLInputFactory input = XMLInputFactory.newDefaultFactory();
        input.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        XMLEventReader reader = input.createXMLEventReader(in);
        XMLEventWriter writer = XMLOutputFactory.newDefaultFactory()
                .createXMLEventWriter(new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8)));
        boolean inDate = false;
        while (reader.hasNext()) {
            XMLEvent event = reader.nextEvent();
            String tag =
                    event.isStartElement() ? event.asStartElement().getName().getLocalPart() : "";
            if (tag.equals("c")) {
                Attribute type = event.asStartElement().getAttributeByName(TYPE);
                inDate = type != null && type.getValue().equals("d");
                found |= inDate;
                writer.add(inDate ? asText(event.asStartElement()) : event);
            } else if (inDate && tag.equals("v")) {
                writer.add(event);
                writer.add(events.createCharacters(tidy(reader.getElementText().strip())));
                writer.add(events.createEndElement(event.asStartElement().getName(), null));
            } else if (!event.isStartDocument()) {
                writer.add(event);
            }
        }
        writer.flush();
    }

    private StartElement asText(StartElement cell) {
        List<Attribute> attributes = new ArrayList<>();
        cell.getAttributes()
                .forEachRemaining(attribute -> attributes.add(
                        attribute.getName().equals(TYPE) ? events.createAttribute(TYPE, "str") : attribute));
        return events.createStartElement(cell.getName(), attributes.iterator(), cell.getNamespaces());
    }

    /** Excel prints the double behind a time, 12:30 as 12:29:59.99999999999520. What is no plain time stays as it is. */
    private static String tidy(String iso) {
        String text = iso.replaceFirst("(\\.\\d{9})\\d+$", "$1");
        if (!text.contains(":")) {
            return iso;
        }
        try {
            if (text.indexOf('T') <= 0) {
                return DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.parse(text.replace("T", ""))
                        .plusNanos(HALF_A_MILLISECOND)
                        .truncatedTo(ChronoUnit.MILLIS));
            }
            LocalDateTime time =
                    LocalDateTime.parse(text).plusNanos(HALF_A_MILLISECOND).truncatedTo(ChronoUnit.MILLIS);
            return (time.toLocalTime().equals(LocalTime.MIDNIGHT)
                            ? DateTimeFormatter.ISO_LOCAL_DATE
                            : DateTimeFormatter.ISO_LOCAL_DATE_TIME)
                    .format(time);
        } catch (DateTimeParseException other) {
            return iso;
        }
    }
}
