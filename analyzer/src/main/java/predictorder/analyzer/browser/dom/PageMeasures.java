package predictorder.analyzer.browser.dom;

import java.util.List;
import java.util.Set;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;

/** Unknown quantities of a page. Unlike a random fraction, each is often exactly a round number such as 0. */
public final class PageMeasures {
    /** Chrome lays out in 64ths of a pixel, and Firefox in 60ths. */
    private static final int STEPS = 960;

    private static final int LARGEST = 1 << 25;
    private static final Set<String> SIDES = Set.of("x", "y", "top", "right", "bottom", "left");

    private PageMeasures() {}

    public static Value fractional(Realm realm, String what, double least, double most) {
        Value steps = Unknown.integer(realm, what, least * STEPS, most * STEPS);
        return Operators.apply(realm, BinaryOperator.DIVIDE, steps, JsNumber.of(STEPS));
    }

    /** A size or an offset in whole pixels. */
    static Value of(Element element, String name) {
        boolean signed = name.endsWith("Top") || name.endsWith("Left");
        return Unknown.integer(element.realm(), name + " of " + element.selector(), signed ? -LARGEST : 0, LARGEST);
    }

    static Value scrollOffset(Element element, String name) {
        return fractional(element.realm(), name + " of " + element.selector(), -LARGEST, LARGEST);
    }

    /** {@code getBoundingClientRect}. */
    static JsObject rectangle(Element element) {
        JsObject rectangle = element.realm().newObject();
        for (String name : List.of("x", "y", "width", "height", "top", "right", "bottom", "left")) {
            int least = SIDES.contains(name) ? -LARGEST : 0;
            rectangle.put(name, fractional(element.realm(), name + " of " + element.selector(), least, LARGEST));
        }
        new Members(element.realm(), rectangle).method("toJSON", 0, call -> copy(call.realm(), rectangle));
        return rectangle;
    }

    private static JsObject copy(Realm realm, JsObject rectangle) {
        JsObject copy = realm.newObject();
        rectangle.enumerableKeys().forEach(key -> copy.put(key, rectangle.get(key), Property.ALL));
        return copy;
    }
}
