package dev.gramian.core.error;

/** A kernel's expression, or a tree's text, can't be read. The message shows the text with a caret under the fault. */
public final class ExpressionException extends InvalidInputException {
    private static final long serialVersionUID = 1;
    private static final int CONTEXT = 40;

    /** The index of the faulty character. */
    private final int position;

    /**
     * Makes the exception.
     *
     * @param problem what is wrong
     * @param text the whole expression
     * @param position the index in {@code text} at which the fault starts
     */
    public ExpressionException(String problem, String text, int position) {
        super(problem + "\n" + excerpt(text, position));
        this.position = position;
    }

    /** {@return the index in the expression, from 0, at which the fault starts} */
    public int position() {
        return position;
    }

    private static String excerpt(String text, int position) {
        int from = Math.max(0, position - CONTEXT);
        int to = Math.min(text.length(), position + CONTEXT);
        String before = (from > 0 ? "  ..." : "  ") + text.substring(from, position);
        String after = text.substring(position, to) + (to < text.length() ? "..." : "");
        return (before + after).replaceAll("\\p{Cntrl}", " ") + "\n" + " ".repeat(before.length()) + "^";
    }
}
