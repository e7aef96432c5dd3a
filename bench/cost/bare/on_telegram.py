"""A stock python-telegram-bot application that answers a press and edits one message."""

import os

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.ext import Application, CallbackQueryHandler, MessageHandler

from bench.cost.bare.hand import after, hand


def screen(number: int) -> tuple[str, InlineKeyboardMarkup]:
    text, rows = hand(number)
    buttons = [[InlineKeyboardButton(label, callback_data=to) for label, to in row] for row in rows]
    return text, InlineKeyboardMarkup(buttons)


async def deal(update: Update, _: object) -> None:
    if update.effective_chat:
        text, buttons = screen(1)
        await update.effective_chat.send_message(text, reply_markup=buttons)


async def pressed(update: Update, _: object) -> None:
    if (query := update.callback_query) and query.data:
        await query.answer("You pass a card")
        text, buttons = screen(after(query.data))
        await query.edit_message_text(text, reply_markup=buttons)


if __name__ == "__main__":
    builder = Application.builder().token(os.environ["TELEGRAM_TOKEN"])
    application = builder.base_url(os.environ["TELEGRAM_API_URL"] + "/bot").build()
    application.add_handlers([MessageHandler(None, deal), CallbackQueryHandler(pressed)])
    application.run_polling()
