package predictorder.javascript.standin.java.lang.reflect;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import predictorder.javascript.patch.FieldLetters;
import predictorder.javascript.patch.Fields;
import predictorder.javascript.patch.Replaces;

/** One field in the table of {@link Fields}. */
public final class Field {
    private final Class<?> owner;
    private final int letter;
    private final String name;
    private final Class<?> type;

    private Field(Class<?> owner, String entry) {
        this.owner = owner;
        letter = entry.charAt(0) - 'A';
        name = entry.substring(1);
        type = FieldLetters.TYPES.get(letter / FieldLetters.LETTERS_PER_TYPE);
    }

    @Replaces(Class.class)
    public static Field[] getDeclaredFields(Class<?> owner) {
        List<Field> fields = new ArrayList<>();
        for (StringTokenizer table = new StringTokenizer(Fields.describe(owner)); table.hasMoreTokens(); ) {
            fields.add(new Field(owner, table.nextToken()));
        }
        return fields.toArray(new Field[0]);
    }

    public Class<?> getDeclaringClass() {
        return owner;
    }

    public Class<?> getType() {
        return type;
    }

    public int getModifiers() {
        return ((letter & FieldLetters.FINAL) == 0 ? 0 : Modifier.FINAL)
                | ((letter & FieldLetters.TRANSIENT) == 0 ? 0 : Modifier.TRANSIENT);
    }

    public void setAccessible(boolean accessible) {}

    public @Nullable Object get(Object holder) {
        return Fields.read(holder, name);
    }

    public boolean getBoolean(Object holder) {
        return getDouble(holder) != 0;
    }

    public double getDouble(Object holder) {
        return Fields.readNumber(holder, name);
    }

    public long getLong(Object holder) {
        return Fields.readLong(holder, name);
    }

    public void set(Object holder, Object value) {
        Fields.write(holder, name, value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Field field && owner == field.owner && name.equals(field.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
