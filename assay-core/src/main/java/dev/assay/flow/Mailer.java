package dev.assay.flow;

import dev.assay.project.Setting;
import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.SendFailedException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;

/** Sends plain-text e-mail. */
record Mailer(Smtp smtp, Map<String, String> environment) {
    private static final int TLS_PORT = 465;
    private static final int SUBMISSION_PORT = 587;

    /** The text's first line is the subject. */
    void send(List<Setting> to, String text) {
        try {
            MimeMessage message = new MimeMessage(Session.getInstance(properties()));
            message.setFrom(new InternetAddress(smtp.from().resolve(environment), true));
            for (Setting recipient : to) {
                message.addRecipients(
                        Message.RecipientType.TO, InternetAddress.parse(recipient.resolve(environment), true));
            }
            int end = text.indexOf('\n');
            message.setSubject(text.substring(0, end), "UTF-8");
            message.setText(text.substring(end + 1), "UTF-8");
            message.setHeader("Auto-Submitted", "auto-generated");
            if (smtp.user() == null || smtp.password() == null) {
                Transport.send(message);
            } else {
                Transport.send(
                        message,
                        smtp.user().resolve(environment),
                        smtp.password().resolve(environment));
            }
        } catch (AddressException e) {
            throw Undelivered.forNow("The sender or a recipient is not an e-mail address.");
        } catch (AuthenticationFailedException e) {
            throw Undelivered.forNow("The mail server refused the user or password.");
        } catch (SendFailedException e) {
            // Another try would repeat the message to those who have it.
            boolean someGotIt = e.getValidSentAddresses() != null && e.getValidSentAddresses().length > 0;
            throw someGotIt
                    ? Undelivered.forGood("The mail server refused some of the recipients. The others got the message.")
                    : Undelivered.forNow("The mail server refused the sender, the recipients or the message.");
        } catch (MessagingException e) {
            throw String.valueOf(e.getMessage()).contains("STARTTLS")
                    ? Undelivered.forNow(
                            "The mail server offers no encryption. To send without it, set 'security: none' under 'smtp'.")
                    : Undelivered.unreachable(e);
        }
    }

    private Properties properties() {
        String host = smtp.host().resolve(environment);
        int usualPort = smtp.security() == Smtp.Security.TLS ? TLS_PORT : SUBMISSION_PORT;
        int port = smtp.port() == null
                ? usualPort
                : Smtp.port(smtp.port().resolve(environment))
                        .orElseThrow(() -> Undelivered.forNow("The smtp port is not a whole number from 1 to 65,535."));
        Smtp.Security security = smtp.security() == null ? usualSecurity(host, port) : smtp.security();
        Properties properties = new Properties();
        properties.setProperty("mail.from", smtp.from().resolve(environment));
        Map.of(
                        "host",
                        host,
                        "port",
                        port,
                        "connectiontimeout",
                        Sender.TIME_LIMIT.toMillis(),
                        "timeout",
                        Sender.TIME_LIMIT.toMillis(),
                        "sendpartial",
                        true,
                        "ssl.enable",
                        security == Smtp.Security.TLS,
                        "ssl.checkserveridentity",
                        true,
                        "starttls.enable",
                        security == Smtp.Security.STARTTLS,
                        "starttls.required",
                        security == Smtp.Security.STARTTLS)
                .forEach((key, value) -> properties.setProperty("mail.smtp." + key, value.toString()));
        return properties;
    }

    private static Smtp.Security usualSecurity(String host, int port) {
        if (port == TLS_PORT) {
            return Smtp.Security.TLS;
        }
        return Set.of("localhost", "127.0.0.1", "::1").contains(host) ? Smtp.Security.NONE : Smtp.Security.STARTTLS;
    }
}
