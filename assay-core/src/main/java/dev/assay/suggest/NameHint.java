package dev.assay.suggest;

import dev.assay.profile.FieldProfile;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a field's name gives away about values that its present ones cannot show. */
enum NameHint {
    IDENTIFIER("id key uuid guid pk no nr num number ref serial sku"),
    /** Digits that are no quantity, and whose length is fixed. */
    CONTACT("phone mobile tel fax zip zipcode postcode postal ssn iban card"),
    /** Its values grow or change from batch to batch. */
    MOVING(
            "seq sequence offset index idx counter cumulative odometer uptime timestamp ts epoch time at date day week month quarter year period"
                    + " version revision release build batch run load job snapshot partition file filename"),
    /** People, and words that people write. */
    OPEN_ENDED(
            "name surname firstname lastname username user customer session comment comments note notes description title message text body"
                    + " email phone street address url"),
    SIGNED(
            "temp temperature celsius fahrenheit delta change diff difference balance profit margin net growth return altitude elevation x y z"),
    NOT_NEGATIVE(
            "amount price cost total qty quantity count age weight height length size duration distance salary income revenue fee"),
    CODE("status state code type kind flag category class"),
    LATITUDE("lat latitude"),
    LONGITUDE("lon lng longitude");

    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    private final Set<String> words;

    NameHint(String words) {
        this.words = Set.of(words.split(" "));
    }

    /** Whether any word of the name hints at it. */
    boolean in(FieldProfile field) {
        return words(field).stream().anyMatch(words::contains);
    }

    /** Whether the last word does, which is the one that says what the field is: {@code customer_type} is no customer. */
    boolean ends(FieldProfile field) {
        List<String> all = words(field);
        return !all.isEmpty() && words.contains(all.get(all.size() - 1));
    }

    private static List<String> words(FieldProfile field) {
        return WORD_BREAK
                .splitAsStream(field.name())
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }
}
