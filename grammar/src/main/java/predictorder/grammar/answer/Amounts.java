package predictorder.grammar.answer;

import java.util.List;
import java.util.Locale;

/** The counts and times of an answer, in digits or in words. */
final class Amounts {
    private static final List<String> NUMBER_WORDS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
    private static final String NUMBER_CHARACTERS = "一二三四五六七八九十";

    private Amounts() {}

    /** Of a version such as 12.18.2, the major. */
    static int whole(String number) {
        String word = number.toLowerCase(Locale.ROOT);
        if (Character.isDigit(word.charAt(0))) {
            return (int) decimal(word);
        }
        if (word.equals("twice") || word.equals("两")) {
            return 2;
        }
        return Math.max(NUMBER_WORDS.indexOf(word), NUMBER_CHARACTERS.indexOf(word)) + 1;
    }

    static int milliseconds(String number, String unit) {
        double amount = Character.isDigit(number.charAt(0)) ? decimal(number) : whole(number);
        return (int) Math.min(Integer.MAX_VALUE, "mM毫".indexOf(unit.charAt(0)) >= 0 ? amount : amount * 1000);
    }

    private static double decimal(String digits) {
        int secondDot = digits.indexOf('.', digits.indexOf('.') + 1);
        return Double.parseDouble(secondDot < 0 ? digits : digits.substring(0, secondDot));
    }
}
