#include "constructions/player.h"

#include "playback/construction.h"

namespace pw {

Player::Player() {
    connect(&m_clock, &QTimer::timeout, this, [this] { goTo(m_position + 1); });
}

void Player::setConstruction(std::shared_ptr<const play::Construction> construction, uint32_t position) {
    m_construction = std::move(construction);
    seek(position);
}

uint32_t Player::lastPosition() const {
    return m_construction ? m_construction->lastStep() : 0;
}

void Player::seek(int64_t position) {
    pause();
    goTo(position);
}

void Player::advance(Direction direction) {
    seek(int64_t{m_position} + (direction == Direction::Forward ? 1 : -1));
}

void Player::move(Stride /*stride*/, Direction direction) {
    const int way = direction == Direction::Forward ? 1 : -1;
    int64_t position = int64_t{m_position} + way;
    while (position > 0 && position < lastPosition() && !m_construction->steps[position].beginsStage) {
        position += way;
    }
    seek(position);
}

void Player::play() {
    if (m_position == lastPosition()) {
        seek(0);
    }
    m_clock.start();
    emit playingChanged();
}

void Player::pause() {
    m_clock.stop();
    emit playingChanged();
}

void Player::goTo(int64_t position) {
    m_position = static_cast<uint32_t>(std::clamp<int64_t>(position, 0, lastPosition()));
    if (m_position == lastPosition()) {
        pause();
    }
    emit changed();
}

} // namespace pw
